#pragma once

#include "game/world/world.hpp"

// The rules of the top-down view.
namespace granary {

void step_maze(World& world, Input input, Events& events);
/// For a mouse that has come to a tile's centre.
void arrive(World& world, Events& events);

enum class Beat : std::uint8_t { open, warning, shut };

/// All traps of a maze keep the same beat, from the first input.
constexpr Beat trap_beat(int ticks) {
    const int ticks_to_next = rules::kTrapPeriod - (ticks % rules::kTrapPeriod);
    return ticks_to_next <= rules::kTrapShutTicks                              ? Beat::shut
           : ticks_to_next <= rules::kTrapShutTicks + rules::kTrapWarningTicks ? Beat::warning
                                                                               : Beat::open;
}

inline bool is_in_shut_trap(const Environment& world) {
    return trap_beat(world.ticks) == Beat::shut && world.tile_at(world.mouse.cell()) == Tile::trap;
}

/// From one tile's centre to the next one's. Mud halves the speed on its half of the way.
constexpr int ticks_between(Tile from, Tile to) {
    return (rules::kMazeTicksPerTile / 2) * (2 + (from == Tile::mud ? 1 : 0) + (to == Tile::mud ? 1 : 0));
}

}  // namespace granary
