#pragma once

#include "game/world/world.hpp"

// The rules of the side view.
namespace granary {

void step_side(World& world, Input input, Events& events);

/// Small and at rest, as at the start.
void place_runner(World& world, Cell cell);
/// Running, jumping, climbing and bumping into blocks.
void move_runner(World& world, Input input, Events& events);
/// Whether there is a ladder to hold at the mouse's feet, or just under them.
bool is_at_ladder(const World& world, bool below);

/// A big mouse shrinks and a small one is caught, unless it is shielded.
void hurt_runner(World& world, Events& events);
void catch_runner(World& world, Events& events);

Actor make_barn_creature(const World& world, Tile tile, Cell cell);
void drift_ghost(Actor& ghost, const World& world);
/// Turtles and shells.
void slide_turtle(Actor& turtle, World& world, Events& events);
void throw_ember(World& world, Events& events);
/// False once it has burst.
bool fly_ember(Actor& ember, const World& world, Events& events);

/// Settles what the mouse, shells and embers have run into in this tick.
void settle_encounters(World& world, Events& events);

/// Breaks the crates that touch the box on that side. False if there were none.
bool break_crates(World& world, const Box& box, Direction side, Events& events);

}  // namespace granary
