#!/usr/bin/env bash
#   tests/e2e/monkey.sh [EVENTS]    the long run of the monkey, and then everything threaded under ThreadSanitizer
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
require_packages "${game_packages[@]}" "${test_packages[@]}"

for preset in sanitize threads; do
    cmake --preset "$preset" --log-level=WARNING
    cmake --build "build/$preset" --parallel "$(nproc)" --target granary_tests
done

# A seed for each hundred thousand events, so that a failure is quick to repeat.
seq $(((${1:-1000000} + 99999) / 100000)) | xargs -I{} -P "$(nproc)" \
    env GRANARY_MONKEY_SEED={} GRANARY_MONKEY_EVENTS=100000 build/sanitize/bin/granary_tests '[monkey]'
TSAN_OPTIONS=halt_on_error=1 build/threads/bin/granary_tests -# '[#monkey_test],[#editor_test],[#routes_test]~[slow],[#sharing_test]'
