#pragma once

#include <optional>

#include "game/level/budget.hpp"
#include "game/level/recording.hpp"
#include "game/level/stage.hpp"

namespace granary {

/// Searches for a win with all the grain. It is not the fastest one, and finding none proves nothing.
std::optional<Recording> win_with_all_grain(const SharedStage& stage, const Budget& budget);

}  // namespace granary
