#pragma once

#include "game/world/world.hpp"

// A move under the step rules, tick by tick: the mouse, then a sliding sack, then Old Tom.
namespace granary {

void step_move(World& world, Input input, Events& events);
/// After the cats have moved.
void note_cats(World& world);

constexpr Input input_for(Move move) { return {move == Move::wait ? Input::kJump : Input::key_of(direction_of(move))}; }

/// In a maze at rest: holds the move's key until it is at rest again, or over. Returns the ticks that took.
template <class AfterTick>
int play_move(World& world, Move move, const AfterTick& after_tick) {
    const int before = world.ticks;
    do {
        after_tick(step(world, input_for(move)));
    } while (!world.is_at_rest() && world.outcome == Outcome::unfinished);
    return world.ticks - before;
}

inline int play_move(World& world, Move move) {
    return play_move(world, move, [](const Events& /*events*/) {});
}

}  // namespace granary
