#pragma once

#include "game/world/world.hpp"

// Stand-ins for people, to judge time limits and fairness by. Each makes one attempt.
namespace granary {

/// Knows only what a 1280 x 720 window has shown, takes a quarter of a second over every turn at a junction and every
/// dash past a danger, and at one junction in eight goes the wrong way for a few tiles.
World wander_through_maze(const SharedStage& stage, bool night, Seed seed);

/// Looks one run or jump ahead, and presses and lets go of its keys up to four ticks early or late.
World stumble_through_barn(const SharedStage& stage, Seed seed);

/// Sees one move ahead, tries moves that lead somewhere new, and undoes to any earlier position when it is stuck or
/// bored. It gives up after 4,000 moves. True if it wins.
bool tinker_with_puzzle(const SharedStage& stage, Seed seed);

}  // namespace granary
