# shellcheck shell=bash disable=SC2034
# The system packages that Granary needs, by their Debian names, and how to get them.

game_packages=(
    g++ cmake ninja-build
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev libx11-dev
    libyaml-cpp-dev libcli11-dev libfmt-dev nlohmann-json3-dev libutfcpp-dev libboost-dev libzip-dev zlib1g-dev
    libqrcodegencpp-dev
    fonts-quicksand fonts-lobstertwo fonts-wqy-microhei fonts-symbola libharfbuzz-bin
)
test_packages=(
    catch2 librapidcheck-dev libbenchmark-dev libboost-graph-dev
    xvfb xauth xdotool xclip python3-jsonschema python3-yaml python3-ruamel.yaml nodejs node-js-yaml zbar-tools
)

port_packages=(
    cmake ninja-build dpkg-dev bzip2 xz-utils libcli11-dev nlohmann-json3-dev libutfcpp-dev libboost-dev
    fonts-quicksand fonts-lobstertwo fonts-wqy-microhei fonts-symbola libharfbuzz-bin
)
web_packages=(esbuild python3-fonttools librsvg2-bin zopfli)
windows_packages=(g++-mingw-w64-x86-64-posix nsis zip icoutils librsvg2-bin)
linux_packages=(g++ file libsdl2-dev)  # the last for the headers of the desktops and sound servers that SDL can use
web_test_packages=(chromium nodejs)
windows_test_packages=(wine wine64 unzip)

bench_packages=(enigma cavepacker-data)  # the peer for launch time, and Microban

least_versions=(libsdl2-dev=2.0.22 libsdl2-image-dev=2.6 libsdl2-mixer-dev=2.6 libsdl2-ttf-dev=2.20)

# Fails if this system offers only an older version of one of the libraries.
require_versions() {
    local entry offered
    for entry in "${least_versions[@]}"; do
        offered=$(LC_ALL=C apt-cache policy "${entry%=*}" | sed -n 's/^ *Candidate: \([0-9].*\)/\1/p')
        if [[ -n $offered ]] && dpkg --compare-versions "$offered" lt "${entry#*=}"; then
            echo "Granary needs ${entry%=*} ${entry#*=} or newer, and this system offers $offered."
            echo "Debian 12 and Ubuntu 24.04 are new enough. Nothing was installed."
            return 2
        fi
    done
}

require_packages() {
    if ! command -v apt-get >/dev/null; then
        [[ -f ${build-}/build.ninja ]] || echo "This system has no apt. If the build fails, install your system's equivalents of: $*"
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
    for package in "$@"; do
        grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        [[ -f ${build-}/build.ninja ]] || require_versions
        return
    fi

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}"
            return 2
        fi
        as_root=(sudo)
    fi
    # One unreachable source fails the update, though the others may have all that is needed.
    "${as_root[@]}" apt-get update -qq </dev/null || true
    require_versions
    echo "Installing: ${missing[*]}"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" </dev/null
} >&2
