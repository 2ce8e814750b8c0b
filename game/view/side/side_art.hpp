#pragma once

#include <cmath>

#include "game/view/map_art.hpp"

// The tiles of a side level, and the backdrop behind them. Every canvas here is in pixels.
namespace granary {

/// The side of the small mouse's sprite.
inline constexpr double kSideMouseTiles = 1.8;

void draw_side_level(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);
/// Air, wall or a slope, in any units.
void draw_side_sample(const Canvas& canvas, const Rect& rect, Tile tile, Theme theme);

/// The ground goes on below the map, where there is any.
inline Tile side_tile(const Map& map, Cell cell) {
    return tile_in(map, View::side, {cell.x, std::min(cell.y, map.height() - 1)});
}

/// The same, but that in the open air there is sky above the map, and its ends go on as they are.
Tile seen_tile(const MapArt& art, Cell cell);
/// Wall, or hidden.
bool looks_solid(const MapArt& art, Cell cell);
/// Whether the backdrop has parallax. Outside play it is fixed to the map, which is looked at like a picture.
inline bool has_depth(const Canvas& canvas, const MapArt& art) {
    return art.world != nullptr && !canvas.comfort().reduced_motion;
}

/// Behind or in a false wall that has not been entered.
bool is_hidden(const MapArt& art, Cell cell);
/// Walls, and what is hidden.
void draw_blocks(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);
/// Over all else: the secrets that are fading or, out of play, the false walls, which must show as such.
void draw_thin_walls(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);
/// `region` without the rows at its bottom that are all wall, and so hide the backdrop.
Rect above_solid_ground(const Camera& camera, Rect region, const Map& map);

void draw_backdrop(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);
/// Calls `draw(place)` for `first` and its copies on either side, as far as they show in `region`.
template <class Draw>
void repeat_across(const Rect& region, const Rect& first, const Draw& draw) {
    const auto copy_at = [&](double x) { return static_cast<int>(std::floor((x - first.x) / first.w)); };
    for (int copy = copy_at(region.x); copy <= copy_at(region.right()); ++copy) draw(first.moved({copy * first.w, 0}));
}
/// Whether a lantern hangs in the cell. They follow the floors, so that every level has some.
bool has_lantern(const Map& map, Cell cell);

/// Where a 64-unit sprite goes whose feet are at that place, in tiles.
Rect standing_rect(const Camera& camera, Point feet, double tiles_wide = 1, double tiles_high = 1);

}  // namespace granary
