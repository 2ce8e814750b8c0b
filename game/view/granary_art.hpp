#pragma once

#include "game/view/map_art.hpp"

// The granary in a level of either view. The canvas is in pixels.
namespace granary {

/// Barred while it needs something, and opening as the mouse comes near.
const char* granary_sprite(const MapArt& art, Cell cell);
void draw_granary(const Canvas& canvas, const Camera& camera, const MapArt& art, Cell cell);

/// Draws the mouse on its way from `feet` through the door of the granary beside it, `share` of that way along. Its
/// sprite starts `tiles` wide. False if no granary is there.
bool draw_homecoming(const Canvas& canvas, const Camera& camera, const MapArt& art, Point feet, double tiles,
                     double share);

}  // namespace granary
