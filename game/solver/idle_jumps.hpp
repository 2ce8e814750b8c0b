#pragma once

#include "game/solver/world_search.hpp"

namespace granary {

/// The win from `start` without the jumps that gain it nothing, which a search leaves in and a watcher would copy.
/// It is no slower, and still reaches the goal. If the budget runs out, the later jumps stay.
Win without_idle_jumps(const World& start, Win win, Goal goal, const Budget& budget);

}  // namespace granary
