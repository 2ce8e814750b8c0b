#pragma once

#include <map>

#include "game/level/budget.hpp"
#include "game/level/level.hpp"

namespace granary {

/// The author's unassisted wins from the real start, by the level's fingerprint.
using OwnWins = std::map<std::string, std::string>;

/// Drops proofs that don't win, and stores the solver's win or else the author's. False if it is left unproved.
bool renew_proofs(Level& level, const OwnWins& own_wins, const Budget& budget);

/// Renews the proofs of the levels that differ from those of `original`, which may be null.
Pack with_renewed_proofs(Pack pack, const Pack* original, const OwnWins& own_wins, const Budget& budget);

}  // namespace granary
