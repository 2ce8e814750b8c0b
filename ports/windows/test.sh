#!/usr/bin/env bash
# Tries the zip and the installer under Wine, as a user with a Chinese name. Needs an X display, and takes the Linux
# program to compare with. With GRANARY_SHOTS set to a folder, it leaves pictures there.
set -euo pipefail
linux=$(readlink -f "$1")
build=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../../build/windows")
parts=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../../tests/e2e/moving-parts.yaml")
scratch=$(mktemp -d)
game=
trap 'wineserver --kill 2>/dev/null || true; wineserver --wait; rm -rf "$scratch"' EXIT
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree=;mshtml=;winemenubuilder.exe=' USER=小鼠 LC_ALL=C.UTF-8
export SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 SDL_AUDIODRIVER=dummy
home=$WINEPREFIX/drive_c/users/$USER
player=$home/AppData/Roaming/granary
folder=$WINEPREFIX/drive_c/我的\ 游戏

fail() {
    shot failure
    echo "windows: $1" >&2
    exit 1
}

shot() { [[ -z ${GRANARY_SHOTS-} ]] || { sleep 1 && import -window root "$GRANARY_SHOTS/windows-$1.png"; }; }

# eventually WHAT COMMAND...
eventually() {
    for _ in {1..600}; do
        "${@:2}" &>/dev/null && return
        sleep 0.1
    done
    fail "gave up waiting for $1"
}

# window TITLE_PATTERN waits for it, and gives it the keyboard.
window() {
    eventually "the window $1" xdotool search --onlyvisible --name "$1" windowfocus --sync
    sleep 1.5
}

# Down does nothing until the mouse is at the burrow, so the test can try it now and then.
burrow_and_win() {
    xdotool keyup Up key --delay 100 Down keydown Up sleep 3
    grep -q moving-parts "$player/progress.yaml"
}

start() {
    wine granary.exe "$@" &
    game=$!
    window '^Granary$'
}

kill_game() {
    kill -9 "$game"
    wait "$game" 2>/dev/null || true
}

# exits_with CODE COMMAND_LINE runs it in cmd, and keeps what it printed in $said.
exits_with() {
    local code=0
    # Not through a pipe, which Wine's desktop process inherits and may never close.
    wine cmd /c "$2" >"$scratch/said.txt" 2>&1 || code=$?
    said=$(<"$scratch/said.txt")
    ((code == $1)) || fail "'$2' ended with $code, not $1: $said"
}

try_command_line() {
    exits_with 0 'granary check 墙角.yaml --json'
    [[ $said == "$("$linux" check 墙角.yaml --json)" ]] || fail "check differs from Linux: $said"
    exits_with 0 'granary check assets/packs/campaign.yaml --json'
    [[ $said == "$("$linux" check assets/packs/campaign.yaml --json)" ]] || fail "the campaign's check differs from Linux"
    exits_with 1 'granary check 死路.yaml'
    exits_with 2 'granary check 没有.yaml'
    [[ $said == *没有.yaml* ]] || fail "a missing file was not named: $said"
    exits_with 2 'granary generate --size 9x9 -o con.yaml'
    [[ $said == *"doesn't allow the name con.yaml"* ]] || fail "for a forbidden name it said: $said"
    exits_with 0 'granary install 墙角.yaml'
    cmp 墙角.yaml "$player/packs/墙角.yaml" || fail "the pack was not installed"
    exits_with 0 "granary share $("$linux" share 墙角.yaml --site example.org)"
    [[ $("$linux" import "$said") == "$("$linux" import "$("$linux" share 墙角.yaml)")" ]] || fail "a code didn't cross"
    exits_with 1 'granary check 死路.yaml --language zh'
    [[ $said == *无法通关* ]] || fail "in Chinese it said: $said"
}

# cmd holds a file that it redirects to, until its input ends.
try_held_file() {
    local holder
    echo old >held.yaml
    mkfifo "$scratch/holding"
    wine cmd /c 'cmd >>held.yaml' <"$scratch/holding" &
    holder=$!
    exec 3>"$scratch/holding"
    eventually "the file to be held" grep -q '>' held.yaml
    exits_with 2 'granary generate --size 9x9 -o held.yaml --force' 3>&-
    [[ $said == *"another program has it open"* ]] || fail "for a held file it said: $said"
    (sleep 2 && echo exit >&3) &
    exits_with 0 'granary generate --size 9x9 -o held.yaml --force' 3>&-
    exec 3>&-
    wait "$holder" || true
}

try_winning() {
    start play 墙角.yaml
    xdotool keydown Right keydown Down
    eventually "a win" grep -q 墙角 "$player/progress.yaml"
    xdotool keyup Right keyup Down
    shot won
    kill_game
    printf 'levels:\n  - time: none\n    need: {sacks: 1}\n    map: GP.SM#p.T\n' >gate.yaml
    start play gate.yaml
    xdotool key --delay 500 space Left BackSpace Left
    shot puzzle
    xdotool key --delay 500 Left Left Left
    eventually "the puzzle's win" grep -q rewound "$player/progress.yaml"
    kill_game
    cp "$parts" .
    start play moving-parts.yaml
    xdotool keydown Right keydown Up sleep 6
    shot moving-parts
    sleep 6
    eventually "the win among moving parts" burrow_and_win
    xdotool keyup Right keyup Up
    kill_game
}

try_saving_and_recovery() {
    start edit 墙角.yaml
    xdotool key Down space
    eventually "the recovery copy" test -s "$player/recovery/unsaved-1.yaml"
    kill_game
    start
    shot recovery
    xdotool key Return
    sleep 1
    xdotool key ctrl+s
    eventually "the recovered edit to be saved" grep -q '#\.###\.#' 墙角.yaml
    shot editor
    xdotool key ctrl+shift+s
    window '^Save as$'
    shot dialog
    xdotool type copy
    xdotool key Return
    eventually "the copy from the system's dialog" test -s copy.yaml
    kill_game
}

# Without its assets, the only window that it can open is the message box.
try_broken_start() {
    mv assets elsewhere
    wine start granary.exe
    window '^Granary$'
    shot message
    xdotool key Return
    mv elsewhere assets
}

try_installer() {
    local installed=$home/AppData/Local/Programs/Granary
    wine "$build/granary-setup.exe" /S
    [[ $(wine "$installed/granary.com" --version) == "$("$linux" --version)" ]] || fail "the installed game doesn't run"
    wine "$installed/uninstall.exe" /S
    eventually "the uninstaller" test ! -e "$installed"
    [[ -f $player/progress.yaml ]] || fail "uninstalling removed the player's files"
}

HOME=$scratch wine wineboot --init &>/dev/null
wineserver --persistent 2>/dev/null || true
unzip -q "$build/granary-windows.zip" -d "$folder"
cd "$folder/granary"
printf 'levels:\n  - name: 墙角\n    map: |\n      #######\n      #M.*..#\n      #####.#\n      #####G#\n      #######\n' >墙角.yaml
printf 'levels:\n  - map: M#G\n' >死路.yaml

try_command_line
try_held_file
try_winning
try_saving_and_recovery
try_broken_start
try_installer
"$(dirname "$build")/../ports/agrees.sh" wine "$build/bin/granary_agreement.exe"
echo "windows: passed"
