#pragma once

#include <vector>

#include "game/level/budget.hpp"
#include "game/world/world.hpp"

namespace granary {

/// Where the mouse goes, for drawing. A maze has tiles, and a side level places in the air.
struct Way {
    std::vector<Cell> cells{};  ///< two in a row that aren't neighbours are the ends of a burrow
    std::vector<Vec> places{};
    std::size_t steps = 0;

    bool empty() const { return cells.empty() && places.empty(); }

    /// After each tick.
    void follow(const World& world, const Events& events);
};

Way way_from_start(const World& world);
/// Through any burrows on it.
Way way_along(const Stage& stage, Cell start, const Route& route);
/// Of the recording, played from that world on, as far as the budget allows.
Way way_of(World world, const Recording& recording, const Budget& budget);

}  // namespace granary
