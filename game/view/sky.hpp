#pragma once

#include "game/view/daylight.hpp"
#include "game/view/map_art.hpp"

namespace granary {

/// The sky's colours for that map: the night's, the hour's or, where the sun doesn't move, the theme's own.
Daylight daylight_on(const MapArt& art);
/// How high the sun stands, from 1 down to 0 where it sets.
double sun_height(const MapArt& art);

/// Fills `region` with sky, the sun or the moon, and the stars. `frame` is the part of
/// the canvas, in pixels, that the sky is laid out on.
void draw_sky(const Canvas& canvas, const Rect& region, const Rect& frame, double horizon, const MapArt& art);

/// The sun with its halo, in white.
Image sun_image(int side);

}  // namespace granary
