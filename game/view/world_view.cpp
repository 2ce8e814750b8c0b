#include "game/view/world_view.hpp"

#include "game/view/daylight.hpp"
#include "game/view/hud.hpp"
#include "game/view/maze/maze_view.hpp"
#include "game/view/plan.hpp"
#include "game/view/screen_shape.hpp"
#include "game/view/side/side_view.hpp"

namespace granary {

std::unique_ptr<WorldView> WorldView::of(const World& world, const Level& level) {
    std::unique_ptr<WorldView> view;
    if (level.view == View::side) {
        view = std::make_unique<SideView>(world, level);
    } else {
        view = std::make_unique<MazeView>(world, level);
    }
    view->restart(world);
    return view;
}

WorldView::WorldView(const World& world, const Level& level)
    : theme_(level.theme),
      night_(level.night),
      key_(picture_key(world.stage->map, level.theme)),
      granary_(find_first(world.stage->map, Tile::granary)) {}

void WorldView::restart(const World& world) {
    particles_ = {};
    flights_ = {};
    hour_ = hour_of(world, theme_);
    ticks_home_ = 0;
    ticks_still_ = 1;
    world_ticks_ = world.ticks;
    has_stepped_ = false;
}

void WorldView::observe(const World& world, const Events& events) {
    constexpr double sun_pull = 0.03;
    ++ticks_;
    hour_ += (hour_of(world, theme_) - hour_) * sun_pull;
    ticks_home_ = world.outcome == Outcome::won ? ticks_home_ + 1 : 0;
    has_stepped_ = world.ticks == world_ticks_ + 1;
    const bool has_moved = std::exchange(world_ticks_, world.ticks) != world.ticks && world.mouse.moved != Vec{};
    ticks_still_ = has_moved ? 0 : ticks_still_ + 1;
    particles_.tick();
    flights_.tick();
    for (const Event& event : events) {
        particles_.show(event, world.stage->format);
        if (event.kind == Event::Kind::took_grain) flights_.start(engine::place_of(event.place));
    }
}

MapArt WorldView::art(const World& world) const {
    return {.map = world.stage->map,
            .theme = theme_,
            .key = key_,
            .view = world.stage->view,
            .hour = night_ ? std::nullopt : std::optional(hour_)};
}

void WorldView::draw_flights(const Canvas& canvas, const Moment& moment, Point counter) const {
    if (canvas.comfort().reduced_motion) return;
    const std::optional<Camera> camera = camera_at(canvas, moment);
    const auto point_of = [&](Point place) {
        return camera ? camera->to_pixels(place) * (1 / canvas.scale()) : canvas.bounds().centre();
    };
    flights_.draw(canvas, point_of, counter, moment.blend);
}

double WorldView::homecoming(const Canvas& canvas, double blend) const {
    constexpr double ticks = 30;
    return canvas.comfort().reduced_motion ? 1 : std::max(0.0, (ticks_home_ - 1 + blend) / ticks);
}

Rect WorldView::room_in(const Canvas& canvas) {
    Rect room = canvas.bounds();
    room.cut_top(hud_height(canvas));
    // A phone's buttons for play stand there.
    if (shape_of(canvas) == ScreenShape::sideways) room.cut_right(kTouchTarget, kGap);
    if (shape_of(canvas) == ScreenShape::upright) room.cut_bottom(kTouchTarget, kGap);
    return room.scaled(canvas.scale());
}

Rect WorldView::room_for_whole_map(const Canvas& canvas) {
    constexpr double hints_height = 44;
    Rect room = room_in(canvas);
    room.cut_bottom(hints_height * canvas.scale());
    return room;
}

MapArt WorldView::live_art(const Canvas& canvas, const Moment& moment) const {
    MapArt live = art(moment.world);
    live.world = &moment.world;
    live.night = night_;
    if (canvas.comfort().high_contrast) live.hour.reset();
    live.lag = has_stepped_ ? 1 - moment.blend : 0;
    live.seconds = canvas.comfort().reduced_motion ? 0 : (ticks_ + moment.blend) / rules::kTicksPerSecond;
    return live;
}

Point WorldView::between_ticks(Vec place, const Body& body, double blend) const {
    return engine::place_of(place) - (engine::place_of(body.moved) * (has_stepped_ ? 1 - blend : 0));
}

void WorldView::draw_markers(const Canvas& canvas, const Camera& camera, Point mouse) const {
    const Canvas pixels = canvas.in_pixels();
    const double side = kIconLarge * canvas.scale();
    if (granary_) pixels.sprite("granary", Rect::around(camera.to_pixels(engine::centre_of(*granary_)), side, side));
    draw_mouse_marker(pixels, camera.to_pixels(mouse), side * kMarkerShare);
}

}  // namespace granary
