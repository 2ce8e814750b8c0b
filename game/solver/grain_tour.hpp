#pragma once

#include <optional>

#include "game/level/budget.hpp"
#include "game/level/recording.hpp"
#include "game/level/stage.hpp"

namespace granary {

struct GrainSearch {
    std::optional<Recording> win;
    std::optional<Cell> left_lying;  ///< without a win: a grain that the best try missed, if it missed any
};

/// Searches for a win with all the grain. It is not the fastest one, and finding none proves nothing.
GrainSearch win_with_all_grain(const SharedStage& stage, const Budget& budget);

}  // namespace granary
