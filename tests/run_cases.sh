#!/usr/bin/env bash
#   tests/run_cases.sh PROGRAM [TAGS]    runs Catch2's test cases, with one file's cases on each core at a time
set -euo pipefail
program=$1
tags=${2-}

# run_file PROGRAM SPEC prints one line for a file that passes, and all that it said otherwise.
run_file() {
    local said
    if said=$("$1" --filenames-as-tags --warn NoTests "$2" 2>&1); then
        echo "$2, $SECONDS s: $(grep . <<<"$said" | tail -n 1)"
    else
        printf '%s failed:\n%s\n' "$2" "$said"
        return 1
    fi
}
export -f run_file

# Catch2 ends a listing with the count as its status. grep fails if nothing was listed.
files=$({ "$program" --filenames-as-tags --list-tags "${tags:-*}" || true; } | grep -o '\[#.*\]')
xargs -P "$(nproc)" -I{} bash -c 'run_file "$@"' run_file "$program" "{}$tags" <<<"$files"
echo "The test cases of all $(wc -l <<<"$files") files passed."
