#pragma once

#include "game/level/budget.hpp"
#include "game/world/world.hpp"

namespace granary {

/// A win from `start` without the jumps that gain it nothing, which a search leaves in and a watcher would copy.
/// It is no slower, and takes no less grain if `keeps_grain`. If the budget runs out, the later jumps stay.
Recording without_idle_jumps(World start, Recording win, bool keeps_grain, const Budget& budget);

}  // namespace granary
