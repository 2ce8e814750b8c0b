#!/usr/bin/env bash
# Runs the manual's example commands as they stand, and checks every shipped pack. Takes the build folder.
set -euo pipefail
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
PATH=$(readlink -f "$1")/bin:$PATH
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch
cd "$scratch"

sed -n '/^granary generate/,/granary replay/p' "$root/docs/command-line.md" >example.sh
bash -eo pipefail example.sh >output 2>&1 || { cat output && exit 1; }
grep -q '"result":"won"' output

granary check "$root"/data/packs/*.yaml >/dev/null 2>warnings || { cat warnings && exit 1; }
[[ ! -s warnings ]] || { cat warnings && exit 1; }
echo "documented commands and shipped packs: passed"
