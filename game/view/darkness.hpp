#pragma once

#include <functional>

#include "game/view/palette.hpp"

namespace granary {

/// From 1 at the source down to 0 at `radius`, softly.
double light_at(Point place, Point source, double radius);

/// Covers the canvas, which is in pixels, with night. `light` takes a place in tiles, and is sampled a few times a
/// tile.
void draw_darkness(const Canvas& canvas, const Camera& camera, const std::function<double(Point)>& light);

}  // namespace granary
