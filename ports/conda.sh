# shellcheck shell=bash disable=SC2154
# The tools that come from conda-forge. Needs $cache.

emscripten_version=4.0.9
binaryen_version=121  # the package's own, 117, fails at an optimised link

# require_conda_package NAME VERSION installs it into $cache/NAME.
require_conda_package() {
    compgen -G "$cache/$1/conda-meta/$1-$2*.json" >/dev/null && return
    if ! command -v micromamba >/dev/null; then
        echo "This needs $1 $2, which comes from conda-forge through micromamba, and neither is here."
        echo "Get micromamba as https://mamba.readthedocs.io describes, put it on the PATH, and run this again."
        return 2
    fi
    echo "Installing $1 $2"
    rm -rf "${cache:?}/$1"
    micromamba create --yes --quiet --prefix "$cache/$1" --override-channels --channel conda-forge "$1=$2" </dev/null
} >&2

require_emscripten() {
    require_conda_package emscripten "$emscripten_version"
    require_conda_package binaryen "$binaryen_version"
    export EMSCRIPTEN=$cache/emscripten/lib/emscripten-$emscripten_version
    cat >"$cache/emscripten.config" <<CONFIG
LLVM_ROOT = '$cache/emscripten/bin'
BINARYEN_ROOT = '$cache/binaryen'
NODE_JS = '$cache/emscripten/bin/node'
CACHE = '$cache/emscripten-cache'
CONFIG
    export EM_CONFIG=$cache/emscripten.config EMSDK_PYTHON=$cache/emscripten/bin/python3
}
