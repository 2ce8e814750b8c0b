#!/usr/bin/env bash
# Runs the tests that need the built program as a process of its own. Takes the build folder.
set -euo pipefail
tests=$(dirname "${BASH_SOURCE[0]}")

# Without -noreset the server restarts when its last client leaves, and turns away the next one meanwhile.
xvfb-run --auto-servernum --server-args='-noreset -screen 0 1280x720x24' "$tests/e2e/real_window.sh" "$1/granary"
"$tests/e2e/old_system.sh"
"$tests/e2e/installed_tree.sh" "$1"
"$tests/e2e/documented_commands.sh" "$1"
# The system's Python, since that is where its packages install jsonschema and yaml.
/usr/bin/python3 "$tests/schema/agreement.py" "$1/granary"
/usr/bin/python3 "$tests/schema/other_writers.py" "$1/granary"
