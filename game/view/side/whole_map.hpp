#pragma once

#include <vector>

#include "game/view/map_art.hpp"

namespace granary {

/// Cameras that show a long level in `room` like lines of text, with the largest tiles that let all of it show. Each
/// viewport holds nothing but map.
std::vector<Camera> cameras_for_lines(const Map& map, const Rect& room, double largest_tile);

}  // namespace granary
