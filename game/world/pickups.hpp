#pragma once

#include "game/world/world.hpp"

namespace granary {

/// The mouse has reached this tile: it takes what lies there, or wins. Other tiles do nothing.
void reach_tile(World& world, Cell cell, Events& events);

/// The mouse has bumped a grain box from below, and gets what it holds.
void open_box(Environment& world, Cell cell, Events& events);

}  // namespace granary
