#!/usr/bin/env bash
# Builds build/linux/granary-linux.tar.gz, with the libraries inside the program, and a .deb of the same program.
# With `test`, it then tries the first.
set -euo pipefail
# shellcheck source=ports/port.sh
source "$(dirname "${BASH_SOURCE[0]}")/../port.sh"

require_packages "${port_packages[@]}" "${linux_packages[@]}"
build_port linux "" granary

rm -rf "$build/granary" "$build"/*.deb
cmake --install "$build" --prefix "$build/granary" --strip >/dev/null
ln -s bin/granary "$build/granary/granary"
tar --create --gzip --file "$build/granary-linux.tar.gz" --owner 0 --group 0 --directory "$build" granary
(cd "$build" && cpack -G DEB >/dev/null)
ls "$build"/granary-linux.tar.gz "$build"/*.deb

if [[ ${1-} == test ]]; then
    build_reference
    build_port linux "" granary_agreement
    "$root/ports/agrees.sh" "$build/bin/granary_agreement"
    on_a_display "$root/ports/linux/test.sh"
fi
