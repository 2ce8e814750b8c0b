#pragma once

#include "game/view/map_art.hpp"

namespace granary {

/// The map in flat colours, with `origin` (a pixel) at its top left corner. The cost follows the pixels, not the map.
Image plan_image(const MapArt& art, int width, int height, Point origin, double tile);

/// Names a map's content, for keeping pictures of it.
std::string picture_key(const Map& map, Theme theme);

}  // namespace granary
