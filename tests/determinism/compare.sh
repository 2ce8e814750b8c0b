#!/usr/bin/env bash
# Builds the rules with g++ and clang++, optimised and not. Each build must give the pinned hash.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# One translation unit, so that the standard headers are read once a build.
printf '#include "%s"\n' engine/core/*.cpp game/level/*.cpp game/world/*.cpp game/world/*/*.cpp tests/determinism/long_run.cpp >"$scratch/all.cpp"

check() {
    "$1" "$2" -std=c++20 -I. -isystem /usr/include/utf8cpp "$scratch/all.cpp" -lfmt -o "$scratch/$1$2"
    printf '%s %s: ' "$1" "$2" >"$scratch/$1$2.txt"
    "$scratch/$1$2" >>"$scratch/$1$2.txt" || { cat "$scratch/$1$2.txt" && return 1; }
    cat "$scratch/$1$2.txt"
}

for optimisation in -O0 -O2; do
    check g++ "$optimisation" &
    check clang++ "$optimisation"
    wait $!
done
