#pragma once

#include "game/view/actor_look.hpp"
#include "game/view/map_art.hpp"

namespace granary {

void draw_maze(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art,
               const OnGround& on_ground);
/// Under a figure. It lengthens as the sun goes down.
void draw_shadow(const Canvas& canvas, const Rect& body, const MapArt& art);
void draw_burrow_digit(const Canvas& canvas, const Rect& tile, Tile burrow);

/// Where the sprite of a mouse or a cat goes for its place, in tiles.
Rect mouse_rect(const Camera& camera, Point place);

/// A trap as it is at that tick.
/// A sack jams it open.
const char* trap_sprite(const World& world, Cell cell);

}  // namespace granary
