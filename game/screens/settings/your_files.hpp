#pragma once

#include "game/screens/game.hpp"

namespace granary {

/// Offers to export all of the player's files, and to import them.
void offer_your_files(Game& game);
void import_files(Game& game, const Path& backup);

}  // namespace granary
