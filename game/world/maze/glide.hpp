#pragma once

#include <algorithm>

#include "game/world/environment.hpp"

// Moving from tile centre to tile centre, for the mouse and for a maze's creatures.
namespace granary {

inline bool has_solid_in(Cell cell, const Environment& world) {
    return std::any_of(world.solids.begin(), world.solids.end(),
                       [cell](const Solid& solid) { return overlap(solid.box, engine::box_of(cell)); });
}

/// One tick's way ahead: half as far in mud, and never past a centre.
inline void glide(Body& body, Fixed speed, const Environment& world) {
    const Vec ahead{offset(body.facing).x, offset(body.facing).y};
    // On the line between two tiles, the one ahead counts.
    if (world.stage->map[engine::cell_at(body.box.centre() + ahead)] == Tile::mud) speed /= 2;
    const auto along = static_cast<Fixed>(engine::dot(body.box.corner, ahead));
    const Fixed to_centre = ((engine::floor_div(along, kTile) + 1) * kTile) - along;
    body.moved = ahead * std::min(speed, to_centre);
    body.box = body.box.moved(body.moved);
}

}  // namespace granary
