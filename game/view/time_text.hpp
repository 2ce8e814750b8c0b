#pragma once

#include <fmt/format.h>

#include <array>
#include <ctime>
#include <ratio>
#include <string>

#include "game/level/rules.hpp"

namespace granary {

/// "1:05"
inline std::string clock_text(int seconds) {
    constexpr int minute = 60;
    return fmt::format("{}:{:02}", seconds / minute, seconds % minute);
}

/// "12.35", in seconds.
inline std::string stopwatch_text(int ticks) { return fmt::format("{:.2f}", 1.0 * ticks / rules::kTicksPerSecond); }

/// "2026-12-31", in the player's time zone. Empty for a moment that has no such date.
inline std::string date_text(std::int64_t milliseconds_since_1970) {
    const std::time_t moment = milliseconds_since_1970 / std::milli::den;
    const std::tm* const local = std::localtime(&moment);
    std::array<char, sizeof "2026-12-31"> text{};
    return {text.data(), local == nullptr ? 0 : std::strftime(text.data(), text.size(), "%Y-%m-%d", local)};
}

}  // namespace granary
