#!/usr/bin/env bash
# Fuzzes the readers of packs, codes, answers and recordings, and the importers, under the sanitizers.
#   tests/fuzz/run.sh [SECONDS [TARGET...]]    five minutes each by default; what fails is left in build/fuzz
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
require_packages "${game_packages[@]}" "${test_packages[@]}" clang libclang-rt-dev

targets=("${@:2}")
((${#targets[@]} > 0)) || targets=(pack code answer recording maze sokoban picture)
cmake --preset fuzz --log-level=WARNING
cmake --build build/fuzz --target "${targets[@]/#/fuzz_}"
for target in "${targets[@]}"; do
    mkdir -p "build/fuzz/corpus-$target"
    "build/fuzz/bin/fuzz_$target" -max_total_time="${1:-300}" -max_len=2048 -timeout=10 -artifact_prefix=build/fuzz/ \
        "build/fuzz/corpus-$target" "tests/fuzz/$target"
done
