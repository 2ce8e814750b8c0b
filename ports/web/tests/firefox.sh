#!/usr/bin/env bash
# Wins the first level in Firefox with real keys, from the single file, and finds the win after a restart. Playwright
# can't drive a distribution's Firefox, so this goes by the page's storage. Needs an X display.
set -euo pipefail
page=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../../../build/web/granary.html")
profile=$(mktemp -d)
browser=
trap '[[ -z $browser ]] || kill "$browser"; wait; rm -rf "$profile"' EXIT
cat >"$profile/user.js" <<'PREFERENCES'
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.preonboarding.enabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.shell.checkDefaultBrowser", false);
PREFERENCES

shot() { [[ -z ${GRANARY_SHOTS-} ]] || import -window root "$GRANARY_SHOTS/firefox-$1.png"; }

start() {
    HOME=$profile firefox-esr --no-remote --offline --profile "$profile" --width 1366 --height 860 "file://$page" &>/dev/null &
    browser=$!
    timeout 90 xdotool search --sync --onlyvisible --name '^Granary' windowfocus --sync
    sleep 8
    xdotool mousemove 900 300 click 1
}

start
xdotool key Return sleep 1 key Return sleep 1
for keys in Left Down Left 'Up Right' Down 'Up Left' Down 'Right Down'; do
    for key in $keys; do xdotool keydown "$key" sleep 0.05; done
    sleep 3
    for key in $keys; do xdotool keyup "$key"; done
done
shot won
kill "$browser"
wait "$browser" || true
start
shot again
grep -rqa first-crumbs "$profile/storage" || {
    echo "firefox: the win was not stored" >&2
    exit 1
}
echo "firefox: passed"
