#pragma once

#include "game/view/map_art.hpp"

namespace granary {

/// Whether `draw_landscape` takes the place of the plain ground.
bool shows_landscape(const Canvas& canvas, const Camera& camera, const MapArt& art);

/// Fills `region` with all of a maze that never moves, in the light of the hour: country, floor, mud, water, ice,
/// shadows, walls and scenery. The canvas is in pixels.
void draw_landscape(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);

}  // namespace granary
