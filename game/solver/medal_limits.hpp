#pragma once

#include <optional>

#include "game/level/budget.hpp"
#include "game/level/stage.hpp"

namespace granary {

// What no run of a stage can do. Each gives nothing where that is not certain, or the budget ran out.

/// No win takes fewer.
std::optional<std::int64_t> least_ticks_to_win(const Stage& stage, const Budget& budget);

std::optional<Cell> grain_out_of_reach(const Stage& stage, const Budget& budget);

/// No win of a side level whose pieces keep the walls and the pace takes fewer.
std::int64_t least_ticks_across(const Stage& stage);

}  // namespace granary
