#pragma once

#include <fmt/core.h>

#include <string>

#include "game/level/rules.hpp"

namespace granary {

/// "1:05"
inline std::string clock_text(int seconds) { return fmt::format("{}:{:02}", seconds / 60, seconds % 60); }

/// "12.35", in seconds.
inline std::string stopwatch_text(int ticks) { return fmt::format("{:.2f}", 1.0 * ticks / rules::kTicksPerSecond); }

}  // namespace granary
