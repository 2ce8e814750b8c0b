#!/usr/bin/env bash
# The .tar.gz must play where it is unpacked, and need only what every desktop has. Needs an X display.
set -euo pipefail
root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
newest_glibc=2.35  # Ubuntu 22.04's

mkdir "$scratch/我的 游戏"
tar --extract --file "$root/build/linux/granary-linux.tar.gz" --directory "$scratch/我的 游戏"
granary="$scratch/我的 游戏/granary/granary"

if objdump -p "$granary" | awk '/NEEDED/ {print $2}' | grep -vE '^(libc|libm|libX11|ld-linux-[a-z0-9_-]*)\.so'; then
    echo "linux: the program needs the libraries above" >&2
    exit 1
fi
needed=$(objdump -T "$granary" | grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
dpkg --compare-versions "$needed" le "$newest_glibc" || {
    echo "linux: the program needs glibc $needed" >&2
    exit 1
}
"$root/tests/e2e/real_window.sh" "$granary"
echo "linux: passed"
