#pragma once

#include "game/solver/world_search.hpp"

namespace granary {

/// The win from `start` without the jumps and the twitches that gain it nothing, which a watcher would copy. It is no
/// slower, and still reaches the goal. Its work is limited, so in a long run some of them may stay.
Win smoothed(const World& start, Win win, Goal goal, const Budget& budget);

}  // namespace granary
