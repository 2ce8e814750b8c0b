#pragma once

#include "game/world/environment.hpp"

// What the ground of a side level does to the mouse that stands on it.
namespace granary {

/// What the mouse stands on, if that carries it. Else null.
const Solid* carrier_of(const Environment& world);
bool is_on_ice(const Environment& world);

/// After the mouse's move: boards crack, springs throw it up, and a lift lends it speed.
void feel_footing(Environment& world, Events& events);

}  // namespace granary
