#include "game/view/map_window.hpp"

#include <utility>

#include "game/view/cells.hpp"
#include "game/view/framing.hpp"

namespace granary {
namespace {

using Kind = engine::InputEvent::Kind;
using framing::kFullSizeTile;

}  // namespace

void MapWindow::layout(const Canvas& canvas, const Rect& room, const Map& map, double margin) {
    scale_ = canvas.scale();
    const Point size{1.0 * map.width(), 1.0 * map.height()};
    if (std::exchange(size_, size) != size) fit();
    const Camera fitting = camera_fitting(map, room.inset(margin).scaled(scale_), kFullSizeTile * scale_);
    fitting_tile_ = fitting.tile;
    if (is_fitted_) camera_ = fitting;
    camera_.viewport = room.scaled(scale_);
}

void MapWindow::move_to(Point centre) {
    camera_.centre = {std::clamp(centre.x, 0.0, size_.x), std::clamp(centre.y, 0.0, size_.y)};
    is_fitted_ = false;
}

void MapWindow::zoom_at(Point pixel, double steps) {
    double tile = camera_.tile * std::pow(framing::kZoomStep, steps);
    if (tile >= kLeastWholeTile) tile = steps > 0 ? std::ceil(tile) : std::floor(tile);
    const double least = fitting_tile_ >= 2 * kLeastWholeTile ? std::floor(fitting_tile_ / 2) : fitting_tile_ / 2;
    camera_.zoom_at(pixel, std::clamp(tile, least, std::round(2 * kFullSizeTile * scale_)));
    move_to(camera_.centre);
}

void MapWindow::zoom(int steps, Cell about) {
    const Point pixel = camera_.to_pixels(engine::centre_of(about));
    zoom_at(camera_.viewport.contains(pixel) ? pixel : camera_.viewport.centre(), steps);
}

void MapWindow::close_in_on(Cell cell) {
    constexpr double close_enough = 0.7;
    constexpr double margin_tiles = 1.3;
    const double tile = std::round(kFullSizeTile * scale_ / 2);
    if (fitting_tile_ >= tile * close_enough) return;
    camera_.tile = tile;
    move_to(engine::centre_of(cell));
    camera_.keep_within(Rect{0, 0, size_.x, size_.y}.inset(-margin_tiles));
}

void MapWindow::pan(Direction direction) {
    move_to(camera_.centre + (as_point(offset(direction)) * (camera_.viewport.h * framing::kPanShare / camera_.tile)));
}

void MapWindow::reveal(Cell cell) {
    constexpr double most_margin = 1.0 / 3;
    if (is_fitted_) return;
    const Rect calm =
        camera_.viewport.inset(std::min(camera_.tile * framing::kCursorMargin, camera_.viewport.h * most_margin));
    const Point pixel = camera_.to_pixels(engine::centre_of(cell));
    const Point nearest{std::clamp(pixel.x, calm.x, calm.right()), std::clamp(pixel.y, calm.y, calm.bottom())};
    move_to(camera_.centre + ((pixel - nearest) * (1 / camera_.tile)));
}

int MapWindow::zoom_percent() const {
    constexpr int percent = 100;
    return static_cast<int>(std::ceil(percent * camera_.tile / (kFullSizeTile * scale_)));
}

/// It zooms in half steps, since each size of tile has its sprites drawn anew.
void MapWindow::pinch(const engine::InputEvent& event) {
    let_go();
    move_to(camera_.centre - (event.moved * (scale_ / camera_.tile)));
    steps_pinched_ += std::log(event.spread) / std::log(framing::kZoomStep);
    const double steps = std::trunc(steps_pinched_ * 2) / 2;
    steps_pinched_ -= steps;
    if (steps != 0) zoom_at(event.point * scale_, steps);
}

bool MapWindow::handle(const engine::InputEvent& event) {
    const Point pixel = event.point * scale_;
    if (event.kind == Kind::pointer_up) let_go();
    if (event.kind == Kind::pointer_move && grabbed_) {
        move_to(*grabbed_ - ((pixel - camera_.viewport.centre()) * (1 / camera_.tile)));
    } else if (event.kind == Kind::pointer_down && contains(event.point)) {
        grabbed_ = camera_.to_place(pixel);
    } else if (event.kind == Kind::pinch && contains(event.point)) {
        pinch(event);
    } else if (event.kind == Kind::wheel && contains(event.point)) {
        if (event.scroll.x != 0) pan(event.scroll.x > 0 ? Direction::right : Direction::left);
        if (event.scroll.y != 0) zoom_at(pixel, event.scroll.y > 0 ? 1 : -1);
    } else {
        return false;
    }
    return true;
}

void MapWindow::draw(const Canvas& pixels, const MapArt& art, const OnGround& on_ground) const {
    constexpr int frame_thickness = 4;
    const Rect whole = camera_.rect_of(art.map.area());
    const Rect& view = camera_.viewport;
    const Point corner{std::max(whole.x, view.x), std::max(whole.y, view.y)};
    const Rect seen{corner.x, corner.y, std::min(whole.right(), view.right()) - corner.x,
                    std::min(whole.bottom(), view.bottom()) - corner.y};
    pixels.frame(whole.inset(-frame_thickness * scale_), frame_thickness * scale_, palette::kTimber);
    pixels.clipped(seen, [&] { draw_map(pixels, camera_, seen, art, on_ground); });
    draw_ends(pixels, camera_, art.map);
}

}  // namespace granary
