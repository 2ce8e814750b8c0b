#pragma once

#include "game/view/map_art.hpp"

namespace granary {

/// Draws a board, a spring, a lever, a hurdle, a burrow or timber as it is just now. False for any other tile.
/// The canvas is in pixels.
bool draw_moving_part(const Canvas& canvas, const Camera& camera, const MapArt& art, Cell cell);

}  // namespace granary
