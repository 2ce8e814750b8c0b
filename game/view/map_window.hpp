#pragma once

#include <chrono>

#include "engine/media/input_events.hpp"
#include "game/view/map_art.hpp"

namespace granary {

/// A map in a frame, with zoom and pan. It shows the whole map until the player moves it.
class MapWindow {
public:
    /// `room` and `margin` are in layout units, as are all points here. The camera is in pixels.
    void layout(const Canvas& canvas, const Rect& room, const Map& map, double margin);
    const Camera& camera() const { return camera_; }
    bool contains(Point point) const { return camera_.viewport.contains(point * scale_); }
    Cell cell_at(Point point) const { return camera_.cell_at(point * scale_); }
    /// Differs for every window of this run, to keep their pictures apart.
    std::int64_t name() const { return name_; }

    /// The wheel and a pinch zoom at the pointer, and a drag pans.
    bool handle(const engine::InputEvent& event);
    void let_go() { grabbed_.reset(); }
    void fit() { is_fitted_ = true; }
    /// Comes close enough to draw, if the whole map is too small for that.
    void close_in_on(Cell cell);
    void zoom(int steps, Cell about);
    void pan(Direction direction);
    /// In tiles.
    void move_to(Point centre);
    void reveal(Cell cell);
    int zoom_percent() const;

    /// The canvas is in pixels.
    void draw(const Canvas& pixels, const MapArt& art, const OnGround& on_ground) const;

private:
    void zoom_at(Point pixel, double steps);
    void pinch(const engine::InputEvent& event);

    Camera camera_;
    Point size_;
    double scale_ = 1;
    double fitting_tile_ = 1;
    bool is_fitted_ = true;
    double steps_pinched_ = 0;      // and not yet zoomed
    std::optional<Point> grabbed_;  // the place held by the pointer
    std::int64_t name_ = std::chrono::steady_clock::now().time_since_epoch().count();
};

/// Tints the cells in view for which `is_shaded` holds. The cost follows the pixels, not the map.
template <class IsShaded>
void shade_cells(const Canvas& pixels, const Camera& camera, const Area& whole, Colour colour,
                 const IsShaded& is_shaded) {
    const Area cells = camera.cells_in(camera.viewport).within(whole);
    const int stride = static_cast<int>(std::ceil(2 / camera.tile)) | 1;  // odd, so it meets rooms and walls alike
    std::vector<SDL_Rect> runs;
    for (int y = cells.first.y; y <= cells.last.y; y += stride) {
        for (int x = cells.first.x; x <= cells.last.x; x += stride) {
            const int start = x;
            while (x <= cells.last.x && is_shaded(Cell{x, y})) x += stride;
            if (x > start) runs.push_back(pixels.pixels(camera.rect_of(Area{{start, y}, {x - 1, y + stride - 1}})));
        }
    }
    pixels.fill_all(runs, colour);
}

}  // namespace granary
