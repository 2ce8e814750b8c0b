#pragma once

#include "game/view/map_art.hpp"

// What lies behind and before a side level in the open air. The canvas is in pixels.
namespace granary {

/// The sky, and strips of land that pass the more slowly the further off they are.
void draw_outdoors(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);
/// Plants along the window's lower edge, only where they hide nothing but solid ground.
void draw_foreground(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);

}  // namespace granary
