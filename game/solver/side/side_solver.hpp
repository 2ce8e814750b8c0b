#pragma once

#include "game/solver/world_search.hpp"

namespace granary {

struct SideAnswer {
    Search search;
    std::optional<Cell> dead_end{};  ///< where it is proved that no jump leads on: the last foothold
};

/// For a win from that moment on, smoothed. Only from the start can it prove that there is none.
SideAnswer solve_side_from(const World& world, const Budget& budget);

}  // namespace granary
