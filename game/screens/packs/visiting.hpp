#pragma once

#include "game/screens/game.hpp"

namespace granary {

/// Starts a pack that came in a message, with no question before it. Its runs join their levels' tables of times, and
/// afterwards the player is asked whether to keep it.
void visit_pack(Game& game, const SharedPackFile& file);

}  // namespace granary
