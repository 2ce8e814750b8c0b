#pragma once

#include "game/world/environment.hpp"

// The mouse's own move: clinging to rough timber, scampering up it and leaping off.
namespace granary {

/// Whether there is timber within that distance, to the right for a `side` of 1 and to the left for -1.
bool is_beside_timber(const Environment& world, int side, Fixed distance);

/// Once a tick, with the keys as -1, 0 or 1. True if the mouse holds the wall, whose rules have then set its speed.
bool cling(Environment& world, int across, int down, Events& events);

/// For a mouse that has been at timber within the last few ticks.
void leap_off_timber(Environment& world);

}  // namespace granary
