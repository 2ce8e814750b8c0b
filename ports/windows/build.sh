#!/usr/bin/env bash
# Cross-builds build/windows/granary-windows.zip and granary-setup.exe. With `test`, it then tries them.
set -euo pipefail
# shellcheck source=ports/port.sh
source "$(dirname "${BASH_SOURCE[0]}")/../port.sh"

require_packages "${port_packages[@]}" "${windows_packages[@]}"
build_port windows "$root/ports/windows/toolchain.cmake" granary granary_console

tree=$build/granary
rm -rf "$tree" "$build/granary-windows.zip"
cmake --install "$build" --prefix "$tree" --strip >/dev/null
(cd "$build" && zip -q -r -9 granary-windows.zip granary)

find "$tree" -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$''INSTDIR/%P"\n' |
    sed 's#/#\\#g' >"$build/removals.nsh"
makensis -V1 -DTREE="$tree" -DOUTPUT="$build/granary-setup.exe" -DICON="$build/granary.ico" \
    -DVERSION="$(project_version)" -DREMOVALS="$build/removals.nsh" "$root/ports/windows/installer.nsi"
ls "$build"/granary-{windows.zip,setup.exe}

if [[ ${1-} == test ]]; then
    require_packages "${windows_test_packages[@]}"
    build_reference
    build_port windows "$root/ports/windows/toolchain.cmake" granary_agreement
    on_a_display "$root/ports/windows/test.sh" "$root/build/release/granary"
fi
