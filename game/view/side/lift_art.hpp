#pragma once

#include "game/view/map_art.hpp"

namespace granary {

/// Each hangs from a rail above its path. Out of play, its other end is shown too. The canvas is in pixels.
void draw_lifts(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);

}  // namespace granary
