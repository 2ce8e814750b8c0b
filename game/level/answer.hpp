#pragma once

#include <variant>

#include "game/level/route.hpp"

namespace granary {

/// Someone's way through a maze: its moves, or the cells that it goes to in straight lines.
using Answer = std::variant<Moves, std::vector<Cell>>;

}  // namespace granary
