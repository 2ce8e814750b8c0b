#!/usr/bin/env bash
# An installed tree works wherever it is moved, and says so when its assets are gone. Takes the build folder.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
    echo "installed tree: $1" >&2
    exit 1
}

cmake --install "$1" --prefix "$scratch/first" >/dev/null
tree="$scratch/é 鼠"
mv "$scratch/first" "$tree"
cd "$scratch"
[[ -z $(find "$tree" -type l) ]] || fail "it links to files outside itself"
for part in applications/granary.desktop icons/hicolor/scalable/apps/granary.svg \
    granary/fonts/fonts-{quicksand,symbola}.licence.txt granary/fonts/Symbola.ttf; do
    [[ -s $tree/share/$part ]] || fail "$part is missing"
done
echo U10 | "$tree/bin/granary" replay "$tree/share/granary/packs/campaign.yaml" - --screenshot shot.png >/dev/null || true
[[ -s shot.png ]] || fail "it can't draw"

rm -r "$tree/share/granary/sprites"
message=$("$tree/bin/granary" check none.yaml 2>&1) && fail "it ran without its sprites"
[[ $message == *"assets are missing"* ]] || fail "without its sprites it said: $message"
echo "installed tree: passed"
