#pragma once

#include "engine/core/random.hpp"
#include "game/level/stage.hpp"
#include "tests/support/side_levels.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {

/// The example of the pack format's reference, in short.
inline constexpr std::string_view kFirstSteps =
    "########### #...#.....# #.#.#.###.# #.#..M**#.# #.#####.#G# ###########";

/// From rows with a space between them.
Map map_from(std::string_view rows);
Level level_from(std::string_view rows, int seconds = 30);
/// Of format 2, and without a time limit.
Level side_level(std::string_view rows, Objects objects = {});
SharedStage stage_from(std::string_view rows, int seconds = 30);
/// Walls at random and no border, with a mouse and up to so many granaries.
Map random_map(engine::Random& random, int width, int height, int wall_percent, int granaries = 1);
/// Strewn with every format-1 tile of the view but those in `without`. It can be played, and may not be winnable.
Level random_level(engine::Random& random, View view, int width, int height, std::string_view without = "");

/// The text of a pack with one level. `fields` are whole lines.
std::string pack_text(std::string_view rows, const std::string& fields = "");

}  // namespace granary
