# shellcheck shell=bash
# What the build scripts of all ports share.

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/..")
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"
# shellcheck source=ports/libraries.sh
source "$root/ports/libraries.sh"

# build_port SYSTEM TOOLCHAIN_FILE TARGET... builds in $build. An empty file name means this system's compiler.
build_port() {
    build=$root/build/$1
    require_libraries "$1" "$2"
    if [[ ! -f $build/build.ninja ]]; then
        cmake -S "$root" -B "$build" --preset release --log-level=WARNING ${2:+--toolchain "$2"} \
            -DCMAKE_PREFIX_PATH="$prefix" -DGRANARY_LIBRARIES="$prefix" -DGRANARY_WERROR="${GRANARY_WERROR:-OFF}"
    fi
    cmake --build "$build" --parallel "$(nproc)" --target "${@:3}" | sed -u '/^ninja: no work to do/d; /Re-checking globbed/d'
} >&2

project_version() { sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt"; }

# What a port's tests compare it with.
build_reference() {
    require_packages "${game_packages[@]}" "${test_packages[@]}"
    "$root/run" build
    cmake --build "$root/build/release" --parallel "$(nproc)" --target granary_agreement >/dev/null
}

# Without -noreset the server restarts when its last client leaves, and turns away the next one meanwhile.
on_a_display() { xvfb-run --auto-servernum --server-args='-noreset -screen 0 1366x860x24' "$@"; }
