#pragma once

#include "game/level/level.hpp"

namespace granary {

/// A maze with the mouse on the centre tile and the granary at the bottom right. Without loops it has exactly one
/// route. `seed` is used whatever the recipe's own.
Map generate_maze(const Recipe& recipe, Seed seed);

/// Such a maze, with the mouse at the top left.
Map with_corner_start(Map maze);

}  // namespace granary
