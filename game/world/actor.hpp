#pragma once

#include "game/world/actors/basic_actor.hpp"
#include "game/world/actors/cat.hpp"
#include "game/world/actors/ember.hpp"
#include "game/world/actors/ghost.hpp"
#include "game/world/actors/lift.hpp"
#include "game/world/actors/shell.hpp"
#include "game/world/actors/tom.hpp"
#include "game/world/actors/turtle.hpp"

namespace granary {

/// Anything that moves, other than the mouse.
using Actor = BasicActor<Cat, Turtle, Shell, Ghost, Ember, Lift, Tom>;

static_assert(Actor::has_every_creature(), "a creature of the tile table is missing from the kinds above");

}  // namespace granary
