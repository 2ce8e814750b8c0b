#pragma once

#include "game/world/world.hpp"

// The rules of the side view.
namespace granary {

void step_side(World& world, Input input, Events& events);

/// Small and at rest, as at the start.
void place_runner(Environment& world, Cell cell);
/// Running, jumping, climbing and bumping into blocks.
void move_runner(Environment& world, Input input, Events& events);

/// From the side a trap is spikes, which keep no beat.
bool is_on_spikes(const Environment& world);
/// A big mouse shrinks and a small one is caught, unless it is shielded.
void hurt_runner(World& world, Events& events);
void catch_runner(World& world, Events& events);

/// Settles what the mouse, shells and embers have run into in this tick.
void settle_encounters(World& world, Events& events);

}  // namespace granary
