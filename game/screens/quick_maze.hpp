#pragma once

#include "game/screens/game.hpp"

namespace granary {

/// Asks for a size, and deals mazes of it.
void open_quick_maze(Game& game);

}  // namespace granary
