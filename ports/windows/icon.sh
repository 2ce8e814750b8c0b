#!/usr/bin/env bash
# Makes a Windows icon from a drawing. Takes the SVG file and the icon's path.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for side in 16 24 32 48 64 256; do
    rsvg-convert --width "$side" --height "$side" --output "$scratch/$side.png" "$1"
done
icotool --create --output "$2" "$scratch"/{16,24,32,48,64}.png --raw "$scratch/256.png"
