#!/usr/bin/env bash
# Builds build/web/site and build/web/granary.html. It can then serve the site on this machine, test it or
# measure it.
set -euo pipefail
# shellcheck source=ports/port.sh
source "$(dirname "${BASH_SOURCE[0]}")/../port.sh"
# shellcheck source=ports/conda.sh
source "$root/ports/conda.sh"

if [[ ! ${1-serve} =~ ^(serve|test|bench)$ ]]; then
    echo "Usage: ./run web [serve [PORT] | test | bench]" >&2
    exit 2
fi

require_emscripten
require_packages "${port_packages[@]}" "${web_packages[@]}"
build_port web "$root/ports/web/toolchain.cmake" granary

rm -rf "$build/installed"
cmake --install "$build" --prefix "$build/installed" >/dev/null
# The system's Python, since that is where its packages install fontTools and yaml.
/usr/bin/python3 "$root/ports/web/make_site.py" "$build"

if [[ ${1-} == test || ${1-} == bench ]]; then
    require_packages "${web_test_packages[@]}"
    build_reference
    build_port web "$root/ports/web/toolchain.cmake" granary_agreement
    cd "$root/ports/web"
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
    [[ $1 == test ]] || exec node tests/bench.js
    ../agrees.sh node "$build/bin/granary_agreement.js"
    exec node --test --test-concurrency=1 --test-reporter=spec tests/*.test.js
fi

if [[ ${1-} == serve ]]; then
    port=${2:-8000}
    echo "Granary is at http://localhost:$port/ until you press Ctrl+C."
    if [[ -n ${DISPLAY-}${WAYLAND_DISPLAY-} ]] && command -v xdg-open >/dev/null; then
        (sleep 1 && xdg-open "http://localhost:$port/") >/dev/null 2>&1 &
    fi
    exec python3 -m http.server --bind 127.0.0.1 --directory "$build/site" "$port"
fi
