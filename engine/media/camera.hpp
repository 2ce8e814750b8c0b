#pragma once

#include <cmath>

#include "engine/core/geometry.hpp"
#include "engine/media/shapes.hpp"

namespace engine {

/// Maps a place in tiles to pixels in a viewport.
struct Camera {
    Rect viewport;
    double tile = 32;  ///< in pixels
    Point centre{};    ///< the place at the middle of the viewport

    /// The pixel at the map's top left corner: a whole one, so that tiles meet without seams.
    Point origin() const {
        const Point exact = viewport.centre() - (centre * tile);
        return {std::round(exact.x), std::round(exact.y)};
    }
    Point to_pixels(Point place) const { return origin() + (place * tile); }
    Point to_place(Point pixel) const { return (pixel - origin()) * (1 / tile); }

    Cell cell_at(Point pixel) const {
        const Point place = to_place(pixel);
        return {static_cast<int>(std::floor(place.x)), static_cast<int>(std::floor(place.y))};
    }
    Rect rect_of(const Area& area) const {
        const Point corner = to_pixels({1.0 * area.first.x, 1.0 * area.first.y});
        return {corner.x, corner.y, area.width() * tile, area.height() * tile};
    }
    Rect rect_of(Cell cell) const { return rect_of(Area{cell, cell}); }

    /// The cells that show in `pixels`, and `margin` more on every side.
    Area cells_in(const Rect& pixels, int margin = 0) const {
        const Cell more{margin, margin};
        return {cell_at(pixels.corner()) - more, cell_at({pixels.right(), pixels.bottom()}) + more};
    }

    /// Shows nothing outside `limits` (in tiles), or centres them where they are smaller than the viewport.
    void keep_within(const Rect& limits) {
        const auto held = [](double wanted, double start, double length, double seen) {
            return seen >= length ? start + (length / 2)
                                  : std::clamp(wanted, start + (seen / 2), start + length - (seen / 2));
        };
        centre = {held(centre.x, limits.x, limits.w, viewport.w / tile),
                  held(centre.y, limits.y, limits.h, viewport.h / tile)};
    }

    /// Changes the tile size, and keeps the place under `pixel` there.
    void zoom_at(Point pixel, double new_tile) {
        const Point place = to_place(pixel);
        tile = new_tile;
        centre = place - ((pixel - viewport.centre()) * (1 / tile));
    }
};

constexpr Point centre_of(Cell cell) { return {cell.x + 0.5, cell.y + 0.5}; }
constexpr Point place_of(Vec position) { return Point{1.0 * position.x, 1.0 * position.y} * (1.0 / kTile); }

}  // namespace engine
