#pragma once

#include <limits>

#include "game/solver/world_search.hpp"

namespace granary {

/// How a search of a side level goes about it.
struct SideOptions {
    bool seeks_shells = true;
    /// With this, it is thorough instead of greedy, and finds only quicker wins.
    std::optional<int> ticks_to_beat{};
    /// How many moves in a row may come no nearer to the goal.
    std::int64_t patience = std::numeric_limits<std::int64_t>::max();
    /// In ticks: how much less it hopes of a world for each move that it has tried there.
    int next_move_cost = 2;
};

/// Best-first play of the real world. A win is given as it was found.
Search search_side(const World& start, Goal goal, Heuristic& heuristic, SideOptions options, const Budget& budget);

}  // namespace granary
