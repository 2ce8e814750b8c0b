#pragma once

#include "game/view/map_art.hpp"

namespace granary {

/// The creatures that have yet to wake. The canvas is in pixels.
void draw_objects(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);

}  // namespace granary
