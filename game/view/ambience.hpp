#pragma once

#include "game/view/map_art.hpp"

namespace granary {

/// Leaves, chaff or snow on the wind, as the theme has them. The canvas is in pixels.
void draw_drift(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);

/// The wall that sheds a leaf or two as the mouse comes to that cell of a maze. Most cells have none.
std::optional<Direction> rustle_at(const Map& map, Theme theme, Cell cell);

}  // namespace granary
