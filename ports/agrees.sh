#!/usr/bin/env bash
# Takes the command that runs a port's granary_agreement. It must print what the one in build/release does.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
here=$(build/release/bin/granary_agreement data/packs/campaign.yaml)
there=$("$@" data/packs/campaign.yaml | tr -d '\r')
diff <(echo "$here") <(echo "$there")
echo "The hashes, $(grep -c ' won: ' <<<"$there") proofs and the solver's wins agree."
