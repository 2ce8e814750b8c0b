#pragma once

#include "engine/core/budget.hpp"

namespace granary {

using engine::Budget;
using engine::Pacer;

/// What the game and the editor spend on one search or replay of one level, in a budget's checks. It is some seconds'
/// work, and the same on every machine, so a slow one gets the same verdict, later.
inline constexpr std::int64_t kChecksForALevel = 16'000;

}  // namespace granary
