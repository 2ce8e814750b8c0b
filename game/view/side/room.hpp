#pragma once

#include <vector>

#include "game/view/map_art.hpp"

// The far wall of a side level indoors, and what is on it.
namespace granary {

/// The wall is laid out in bays, with a pillar and its lantern between each two.
inline constexpr int kBayTiles = 9;
inline constexpr int kFirstPillar = 5;

/// One of the theme's three. It goes by the map's size, so it stays while the level is drawn.
const char* room_of(const Map& map, Theme theme);

struct Furnishing {
    std::string part;  ///< the end of its sprite's name
    Area cells;
};
/// Those that reach into `area`, and perhaps more. They are only where the level leaves the wall bare.
std::vector<Furnishing> furnishings_in(const MapArt& art, const Area& area);

/// The canvas is in pixels.
void draw_room(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);

}  // namespace granary
