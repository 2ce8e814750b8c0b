#pragma once

#include "game/level/keywords.hpp"
#include "game/view/map_art.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// Fills `region` with floor and walls. The canvas is in pixels, and the camera's tile is a whole number of them.
void draw_ground(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);
/// Ditches or ice, which join up with their neighbours.
void draw_patches(const Canvas& canvas, const Camera& camera, const Area& cells, std::string_view sheet,
                  const std::function<bool(Cell)>& is_covered);

/// The inside of a wall, which repeats in both directions.
Image wall_texture(const engine::Graphics& graphics, Theme theme, int side);

}  // namespace granary
