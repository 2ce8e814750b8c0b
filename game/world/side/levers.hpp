#pragma once

#include "game/world/world.hpp"

// Levers and hurdles in a side level.
namespace granary {

/// Swaps the hurdles if the body has come to a lever in its last move. True if it has.
bool pull_lever(Environment& world, const Body& body, Events& events);

/// A hurdle stays open while anything is in it. This notes which those are, once all have moved.
void note_hurdles_in_use(World& world);

}  // namespace granary
