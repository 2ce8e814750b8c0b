#pragma once

#include <chrono>

#include "game/files/built_in_ids.hpp"
#include "game/files/pack_reader.hpp"
#include "game/files/progress.hpp"
#include "game/level/budget.hpp"

// The daily run: five levels that are made from the date alone, and so are the same for everyone.
namespace granary {

using Day = std::chrono::sys_days;

inline constexpr int kDailyLevels = 5;

/// By the player's own calendar.
Day today();
/// "2026-12-31"
std::string day_text(Day day);

/// A maze, a maze with cats, and three puzzles, each with its proof and without a name. Nothing if the budget runs out.
std::optional<Pack> daily_pack(Day day, const Budget& budget);

/// The days in a row, up to that one or the one before, on which all five were won.
int streak_on(Day day, const Progress& progress);

}  // namespace granary
