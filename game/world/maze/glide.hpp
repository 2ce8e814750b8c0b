#pragma once

#include "engine/core/tile_sweep.hpp"
#include "game/level/tiles.hpp"
#include "game/world/actor.hpp"

// Moving from tile centre to tile centre, for the mouse and for cats.
namespace granary {

/// On a centre. Once it is clear, so is the whole way to the next one.
template <class Shapes>
bool can_set_off(const Actor& actor, Direction direction, const Shapes& shapes) {
    return !engine::sweep_tiles(actor.box, {offset(direction).x, offset(direction).y}, shapes);
}

/// One tick's way ahead: half as far in mud, and never past a centre.
void glide(Actor& actor, Fixed speed, const Map& map);

}  // namespace granary
