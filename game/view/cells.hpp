#pragma once

#include <cmath>

#include "game/level/grid.hpp"
#include "game/view/palette.hpp"

// Between cells, places in tiles and pixels.
namespace granary {

/// A cell's top left corner, or an offset, in tiles.
constexpr Point as_point(Cell cell) { return {1.0 * cell.x, 1.0 * cell.y}; }

inline Cell cell_holding(Point place) {
    return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
}

/// The cells that a rectangle of tiles touches.
inline Area cells_touched(const Rect& place) {
    constexpr double hair = 0.001;
    return {cell_holding({place.x + hair, place.y + hair}),
            cell_holding({place.right() - hair, place.bottom() - hair})};
}

/// The pixels of a rectangle of tiles.
inline Rect pixels_of(const Camera& camera, const Rect& place) {
    return place.scaled(camera.tile).moved(camera.origin());
}

/// The squares of `side` tiles that cover `cells`, counted from the map's corner.
constexpr Area blocks_over(const Area& cells, int side) {
    return {{engine::floor_div(cells.first.x, side), engine::floor_div(cells.first.y, side)},
            {engine::floor_div(cells.last.x, side), engine::floor_div(cells.last.y, side)}};
}

template <class Holds>
bool holds_all_over(const Area& area, const Holds& holds) {
    for (int y = area.first.y; y <= area.last.y; ++y) {
        for (int x = area.first.x; x <= area.last.x; ++x) {
            if (!holds(Cell{x, y})) return false;
        }
    }
    return true;
}

}  // namespace granary
