#pragma once

#include "game/view/map_art.hpp"

namespace granary {

/// All but the angle and the colour are in pixels.
struct Outlook {
    int horizon;
    double focal_length;
    double angle;
    Colour haze;  ///< which the ground fades into
};

/// The 3D view's sky, sun, clouds and hills, down to the horizon.
void draw_panorama(engine::Graphics& graphics, Image& frame, const Outlook& outlook, const MapArt& art);

}  // namespace granary
