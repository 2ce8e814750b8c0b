#pragma once

#include "game/view/map_art.hpp"

// The ground of a side level in the open air: earth under turf, or houses under roofs. The canvas is in pixels.
namespace granary {

/// The row that most of the level's ground reaches up to.
int ground_row(const Map& map);
inline int ground_row(const MapArt& art) { return art.ground_row ? *art.ground_row : ground_row(art.map); }

void draw_terrain(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);
/// One cell's worth of the inside of the ground.
void draw_terrain_fill(const Canvas& canvas, const Camera& camera, const MapArt& art, Cell cell, Colour tint);
/// Air, wall or a slope, in any units.
void draw_terrain_sample(const Canvas& canvas, const Rect& rect, Tile tile, Theme theme);

}  // namespace granary
