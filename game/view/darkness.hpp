#pragma once

#include <functional>

#include "game/view/palette.hpp"

namespace granary {

/// From 1 at the source down to 0 at `radius`, softly.
double light_at(Point place, Point source, double radius);

/// Covers the canvas, which is in pixels, with night. `light` takes a place in tiles, and is sampled so many times
/// along the side of each.
void draw_darkness(const Canvas& canvas, const Camera& camera, int samples_in_tile,
                   const std::function<double(Point)>& light);

}  // namespace granary
