#!/usr/bin/env bash
# Plays the program in a real window with real key presses. Needs an X display, and takes the program's path.
set -euo pipefail
granary=$1
scratch=$(mktemp -d)
game=
trap '[[ -z $game ]] || kill -9 "$game" 2>/dev/null; rm -rf "$scratch"' EXIT
export XDG_DATA_HOME=$scratch SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

fail() {
    echo "real window: $1" >&2
    exit 1
}

soon() {
    for _ in {1..300}; do
        "$@" 2>/dev/null && return
        sleep 0.1
    done
    return 1
}

# eventually WHAT COMMAND...
eventually() { soon "${@:2}" || fail "gave up waiting for $1"; }

focus_window() { xdotool search --onlyvisible --pid "$game" --name Granary windowfocus --sync >/dev/null; }

start() {
    "$granary" "$@" &
    game=$!
    eventually "the window" focus_window
    sleep 0.5
}

cat >"$scratch/corner.yaml" <<'PACK'
levels:
  - map: |
      #######
      #M.*..#
      #####.#
      #####G#
      #######
PACK

start play "$scratch/corner.yaml" --record "$scratch/run.txt"
xdotool keydown Right keydown Down
eventually "a win" test -s "$scratch/run.txt"
xdotool keyup Right keyup Down
"$granary" replay "$scratch/corner.yaml" "$scratch/run.txt" --json | grep -q '"result":"won"' || fail "the recording doesn't win"
grep -q corner "$scratch/granary/progress.yaml" || fail "the win was not saved"
kill "$game"
wait "$game" || fail "the game did not close cleanly"
game=

# Where OpenGL is emulated, the first start notes that, and the second doesn't load it.
unset SDL_RENDER_DRIVER SDL_FRAMEBUFFER_ACCELERATION
for turn in first second; do
    start
    if grep -qE 'swrast|libgallium' "/proc/$game/maps"; then
        [[ $turn == first ]] || fail "the second start loaded an emulated OpenGL again"
        eventually "the note on the renderer" test -s "$scratch/granary/renderer.txt"
    fi
    kill "$game"
    wait "$game" || fail "the game did not close cleanly"
    game=
done
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0

printf 'levels:\n  - time: none\n    need: {sacks: 1}\n    map: GP.SM#p.T\n' >"$scratch/gate.yaml"
start play "$scratch/gate.yaml"
xdotool key --delay 500 space Left BackSpace Left Left Left Left
eventually "the puzzle's win" grep -q rewound "$scratch/granary/progress.yaml"
kill "$game"
wait "$game" || fail "the game did not close cleanly"
game=

# Down does nothing until the mouse is at the burrow, so the test can try it now and then.
burrow_and_win() {
    xdotool keyup Up key --delay 100 Down keydown Up
    sleep 3
    test -s "$scratch/parts.txt"
}
parts=$(dirname "${BASH_SOURCE[0]}")/moving-parts.yaml
start play "$parts" --record "$scratch/parts.txt"
xdotool keydown Right keydown Up
sleep 12
eventually "the win among moving parts" burrow_and_win
xdotool keyup Right keyup Up
"$granary" replay "$parts" "$scratch/parts.txt" >/dev/null || fail "the recording among moving parts doesn't win"
kill "$game"
wait "$game" || fail "the game did not close cleanly"
game=

# A pack of 2 MB comes through X11's clipboard in pieces. An empty XDG_DATA_HOME counts as none.
{
    echo "id: large"
    cat "$scratch/corner.yaml"
    seq -f '# a line of comment, number %g' 60000
} >"$scratch/large.yaml"
export XAUTHORITY=${XAUTHORITY:-$HOME/.Xauthority}
paste_the_pack() {
    local pasted=1
    xclip -quiet -selection clipboard "$scratch/large.yaml" >/dev/null 2>&1 &
    clipboard=$!
    HOME=$scratch XDG_DATA_HOME='' start
    xdotool key ctrl+v
    soon cmp -s "$scratch/large.yaml" "$scratch/.local/share/granary/packs/large.yaml" && pasted=0
    kill "$game" "$clipboard" || echo "real window: xclip or the game had ended" >&2
    wait "$game" || fail "the game did not close cleanly"
    game=
    return "$pasted"
}
# The game waits only two seconds for the clipboard's owner, which a machine that stalls can miss.
if ! paste_the_pack; then
    echo "real window: the first paste didn't arrive" >&2
    paste_the_pack || fail "gave up waiting for the pasted pack"
fi

message=$(env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER "$granary" 2>&1) && fail "it ran without a display"
[[ $message == *"granary check"* ]] || fail "without a display it said: $message"
echo "real window: passed"
