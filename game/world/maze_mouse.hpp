#pragma once

#include "game/world/world.hpp"

namespace granary {

/// Moves the mouse for one tick, from tile centre towards tile centre. False if it stood still.
bool glide(Actor& mouse, Steering& steering, const Map& map);

}  // namespace granary
