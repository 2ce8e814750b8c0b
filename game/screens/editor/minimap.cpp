#include "game/screens/editor/minimap.hpp"

#include "game/view/metrics.hpp"
#include "game/view/plan.hpp"

namespace granary {

void Minimap::layout(const Canvas& canvas, const Rect& room, const MapWindow& window, const Map& map) {
    constexpr double width_share = 0.4;
    constexpr double height_share = 0.16;
    const Rect whole = window.camera().rect_of(map.area()).scaled(1 / canvas.scale());
    tile_ = std::min(room.w * width_share / map.width(), room.h * height_share / map.height());
    const Point size{std::max(kGap, tile_ * map.width()), std::max(kGap, tile_ * map.height())};
    const bool shows = whole.w > room.w || whole.h > room.h;
    rect_ = shows ? room.inset(kGapSmall).cut_top(size.y).cut_right(size.x) : Rect{};
}

bool Minimap::handle(const engine::InputEvent& event, MapWindow& window) {
    using enum engine::InputEvent::Kind;
    if (event.kind != pointer_move) is_held_ = event.kind == pointer_down && rect_.contains(event.point);
    if (is_held_) window.move_to((event.point - rect_.corner()) * (1 / tile_));
    return is_held_;
}

void Minimap::draw(const Canvas& canvas, const MapWindow& window, const MapArt& art) const {
    if (rect_ == Rect{}) return;
    const Camera& camera = window.camera();
    canvas.fill(rect_.inset(-2), palette::kInk);
    canvas.picture("minimap " + art.key, rect_,
                   [&](int width, int height) { return plan_image(art, width, height, {}, tile_ * canvas.scale()); });
    const Point corner = rect_.corner() + (camera.to_place(camera.viewport.corner()) * tile_);
    const double shrinking = tile_ / camera.tile;
    canvas.clipped(rect_.inset(-2), [&] {
        canvas.frame({corner.x, corner.y, camera.viewport.w * shrinking, camera.viewport.h * shrinking}, 2,
                     palette::kRiver);
    });
}

}  // namespace granary
