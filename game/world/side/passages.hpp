#pragma once

#include "game/world/environment.hpp"

// Burrows and false walls in a side level.
namespace granary {

/// With Down, which must have been let go since the last burrow. True if the mouse has gone in.
bool enter_burrow(Environment& world, Input input, Events& events);
/// At the other end, and ducked if it is big.
void leave_burrow(Environment& world, Events& events);

/// With the false walls that join it.
void open_false_wall(Environment& world, Cell cell, Events& events);

}  // namespace granary
