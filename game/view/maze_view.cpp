#include "game/view/maze_view.hpp"

#include <fmt/core.h>

#include "game/level/rules.hpp"
#include "game/view/plan.hpp"
#include "game/view/route_line.hpp"
#include "game/view/skin.hpp"

namespace granary {
namespace {

// In layout units.
constexpr double kLargestTile = 72;
constexpr double kScrollingTile = 52;
constexpr double kMinimapWidth = 200;
constexpr double kMinimapHeight = 150;
constexpr double kMinimapMargin = 14;

Point place_of_mouse(const World& world) { return engine::place_of(world.mouse().box.centre()); }

Rect room_below(const Canvas& canvas, double hud_height) {
    Rect room = canvas.bounds();
    room.cut_top(hud_height);
    return room.scaled(canvas.scale());
}

bool fits(const Canvas& canvas, const Map& map, const Rect& room) {
    const double least_tile = 32 * std::max(std::min(canvas.scale(), 1.0), canvas.scale() / 1.5);
    return std::min(room.w / map.width(), room.h / map.height()) >= least_tile;
}

std::string mouse_sprite(const World& world, int ticks, int ticks_still) {
    if (world.outcome == Outcome::won) return fmt::format("mouse-cheer-{}", 1 + (ticks / 12 % 2));
    if (world.outcome == Outcome::timeout) return "mouse-sad";
    constexpr std::array sides{"right", "down", "right", "up"};
    const char* const side = sides[static_cast<std::size_t>(world.mouse().facing)];
    if (ticks_still == 0) return fmt::format("mouse-{}-run-{}", side, 1 + (ticks / 5 % 4));
    return fmt::format("mouse-{}-{}", side, ticks_still % 170 > 160 ? "blink" : "idle");
}

void draw_darkness(const Canvas& canvas, const Camera& camera, Point lantern) {
    const double reach = std::round(4.5 * camera.tile);
    const Rect lit = Rect::around({std::round(lantern.x), std::round(lantern.y)}, 2 * reach, 2 * reach);
    canvas.picture("lantern", lit, [reach](int width, int height) {
        Image dusk(width, height, Image::Alpha::blended);
        Area{{0, 0}, {width - 1, height - 1}}.each([&](Cell pixel) {
            const double out = std::min(1.0, std::hypot(pixel.x - reach, pixel.y - reach) / (reach - 2));
            dusk.row(pixel.y)[static_cast<std::size_t>(pixel.x)] =
                palette::kNight.faded(out * out * (3 - (2 * out))).argb();
        });
        return dusk;
    });
    fill_around(canvas, canvas.bounds(), lit, palette::kNight);
}

}  // namespace

MazeView::MazeView(const World& world, Theme theme, bool night)
    : theme_(theme),
      night_(night),
      key_(picture_key(world.stage->map, theme)),
      granary_(find_first(world.stage->map, Tile::granary)) {
    restart(world);
}

void MazeView::restart(const World& world) {
    mouse_ = focus_ = {place_of_mouse(world), place_of_mouse(world)};
    particles_ = {};
    way_.clear();
    ticks_still_ = 1;
}

void MazeView::observe(const World& world, const Events& events) {
    constexpr double camera_pull = 0.14;
    ++ticks_;
    mouse_.move_to(place_of_mouse(world));
    focus_.move_to(focus_.now + ((mouse_.now - focus_.now) * camera_pull));
    ticks_still_ = mouse_.now == mouse_.before ? ticks_still_ + 1 : 0;
    if (ticks_still_ == 0 && ticks_ % 6 == 0) particles_.puff(mouse_.before);
    particles_.tick();
    for (const Event& event : events) {
        if (event.kind == Event::Kind::took_grain) particles_.pick_up(engine::centre_of(event.cell));
        if (event.kind == Event::Kind::won) particles_.celebrate(engine::centre_of(event.cell));
    }
}

bool MazeView::offers_whole_map(const Canvas& canvas, const World& world, double hud_height) const {
    return !night_ && !fits(canvas, world.stage->map, room_below(canvas, hud_height));
}

Camera MazeView::camera_for(const Canvas& canvas, const Map& map, const Rect& room, double blend) const {
    if (fits(canvas, map, room) || (shows_whole_map_ && !night_)) {
        return camera_fitting(map, room, kLargestTile * canvas.scale());
    }
    Camera camera{room, std::round(kScrollingTile * canvas.scale()), focus_.at(blend)};
    // The view may slide past the left edge, so that the minimap never covers the roads round the mouse.
    const double beside_minimap = (kMinimapWidth + kMinimapMargin) * canvas.scale() / camera.tile;
    camera.keep_within({-beside_minimap, 0, map.width() + beside_minimap, 1.0 * map.height()});
    return camera;
}

void MazeView::draw(const Canvas& canvas, const World& world, double hud_height, double blend) const {
    const Canvas pixels = canvas.in_pixels();
    const Camera camera = camera_for(canvas, world.stage->map, room_below(canvas, hud_height), blend);
    MapArt live = art(world);
    live.tile_at = [&world](Cell cell) { return world.tile_at(cell); };
    live.seconds = (ticks_ + blend) / rules::kTicksPerSecond;
    draw_map(pixels, camera, pixels.bounds(), live);
    draw_route_line(pixels, camera, way_, {kShortestLine.colour});

    if (camera.tile < kLeastArtTile) {
        const double side = 36 * canvas.scale();
        if (granary_)
            pixels.sprite("granary", Rect::around(camera.to_pixels(engine::centre_of(*granary_)), side, side));
        draw_mouse_marker(pixels, camera.to_pixels(mouse_.at(blend)), side / 4);
        return;
    }
    particles_.draw(pixels, camera, blend);
    draw_mouse(pixels, camera, world, blend);
    if (night_) draw_darkness(pixels, camera, camera.to_pixels(mouse_.at(blend)));
    if (!shows_whole_map_ && offers_whole_map(canvas, world, hud_height)) draw_minimap(canvas, camera, world, blend);
}

void MazeView::draw_mouse(const Canvas& canvas, const Camera& camera, const World& world, double blend) const {
    const Rect body = mouse_rect(camera, mouse_.at(blend));
    if (!world.has_started()) {  // a pulse, to find the mouse by
        const double pulse = std::fmod(ticks_ / 70.0, 1);
        canvas.sprite("glow", body.centred(body.w * 2.2, body.w * 2.2),
                      Colour{}.faded(0.65 + (0.35 * std::cos(pulse * 6.283))));
    }
    canvas.rounded(body.centred(body.w * 0.52, body.h * 0.17).moved({0, body.h * 0.39}), body.h,
                   palette::kInk.faded(0.22));
    const bool mirrored = world.outcome == Outcome::unfinished && world.mouse().facing == Direction::left;
    canvas.sprite(mouse_sprite(world, ticks_, ticks_still_), body, {}, mirrored);
}

void MazeView::draw_minimap(const Canvas& canvas, const Camera& main, const World& world, double blend) const {
    const Rect panel{kMinimapMargin, canvas.bounds().h - kMinimapHeight - kMinimapMargin, kMinimapWidth,
                     kMinimapHeight};
    const Canvas pixels = canvas.in_pixels();
    const Rect room = face_of(panel).inset(8).scaled(canvas.scale());
    draw_panel(canvas, panel);
    pixels.clipped(room, [&] {
        const Camera small = draw_overview(pixels, room, art(world), granary_);
        pixels.frame(small.rect_of(main.cells_in(main.viewport).within(world.stage->map.area())), 1.5 * canvas.scale(),
                     palette::kRiver);
        draw_mouse_marker(pixels, small.to_pixels(mouse_.at(blend)), 6 * canvas.scale());
    });
}

}  // namespace granary
