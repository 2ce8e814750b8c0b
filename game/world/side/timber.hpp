#pragma once

#include "game/world/environment.hpp"

// The mouse's own move: clinging to rough timber, scampering up it and leaping off.
namespace granary {

/// Once a tick, with the keys as -1, 0 or 1. True if the mouse holds the wall, whose rules have then set its speed.
bool cling(Environment& world, int across, int down, Events& events);

/// For a mouse that has been at timber within the last few ticks.
void leap_off_timber(Environment& world);

}  // namespace granary
