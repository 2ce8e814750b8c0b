#pragma once

#include "game/level/budget.hpp"
#include "game/level/stage.hpp"

namespace granary {

/// Whether one run can take all the grain of a level that can be won.
struct GrainFinding {
    enum class Kind : std::uint8_t { all, out_of_reach, not_found };

    Kind kind;
    std::optional<Cell> cell{};  ///< of a grain that is out of reach, or that the best try missed
    std::string recording{};     ///< that takes them all
};

/// It searches only if none of those recordings does.
GrainFinding check_grain(const SharedStage& stage, const std::vector<std::string>& recordings, const Budget& budget);

}  // namespace granary
