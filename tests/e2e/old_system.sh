#!/usr/bin/env bash
# On a system whose SDL is too old, ./run must say so before it installs anything.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$scratch/$1"
    chmod +x "$scratch/$1"
}
stand_in dpkg-query 'exit 1'
stand_in sudo 'exec "$@"'
stand_in apt-get "echo \"\$1\" >>'$scratch/asked'"
stand_in apt-cache 'echo "  Candidate: 2.0.20+dfsg-2ubuntu1"'

message=$(PATH=$scratch:$PATH "$(dirname "${BASH_SOURCE[0]}")/../../run" build 2>&1) && exit 1
[[ $message == *"libsdl2-dev 2.0.22"*"2.0.20"* && $(<"$scratch/asked") == update ]] || {
    echo "old system: it said: $message" >&2
    exit 1
}
echo "old system: passed"
