#include "game/view/side/side_view.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/view/actor_look.hpp"
#include "game/view/darkness.hpp"
#include "game/view/route_line.hpp"
#include "game/view/side/barn_art.hpp"

namespace granary {
namespace {

constexpr double kTileUnits = 56;
constexpr double kLead = 2.2;        // tiles that the camera looks ahead
constexpr double kAboveFeet = 1.8;   // where it rests
constexpr double kMouseTiles = 1.4;  // the side of the small mouse's sprite

bool is_caught(const World& world) { return world.outcome == Outcome::caught || world.runner.coming_back > 0; }

}  // namespace

void SideView::restart(const World& world) {
    WorldView::restart(world);
    const Point feet = engine::place_of(world.mouse.feet());
    lead_ = world.mouse.sign() * kLead / 2;
    resting_height_ = feet.y;
    focus_.before = focus_.now = feet + Point{lead_, -kAboveFeet};
    ticks_squashed_ = ticks_caught_ = 0;
}

void SideView::observe(const World& world, const Events& events) {
    WorldView::observe(world, events);
    const Body& mouse = world.mouse;
    const Point feet = engine::place_of(mouse.feet());
    // The lead follows the speed, so that a small step back doesn't swing the view.
    if (ticks_still_ == 0) lead_ = std::clamp(lead_ + (0.6 * mouse.velocity.x / kTile), -kLead, kLead);
    const bool is_settled = mouse.is_grounded || world.runner.is_climbing;
    resting_height_ = is_settled ? feet.y : std::clamp(resting_height_, feet.y, feet.y + 4);
    const double look_down = mouse.is_grounded ? 0 : std::max(0.0, 10.0 * (mouse.velocity.y - 900) / kTile) * 4;
    const Point apart = Point{feet.x + lead_, resting_height_ - kAboveFeet + look_down} - focus_.now;
    focus_.move_to(focus_.now + Point{apart.x * 0.16, apart.y * (apart.y > 1.5 ? 0.14 : 0.08)});

    ticks_squashed_ = std::max(0, ticks_squashed_ - 1);
    for (const Event& event : events) {
        if (event.kind == Event::Kind::landed) ticks_squashed_ = 6;
    }
    ticks_caught_ = is_caught(world) ? ticks_caught_ + 1 : 0;
    if (ticks_still_ == 0 && mouse.is_grounded && ticks_ % 7 == 0)
        particles_.puff(feet - Point{mouse.sign() * 0.3, 0.12});
}

Camera SideView::camera_for(const Canvas& canvas, const Map& map, double blend) const {
    const Rect room = room_in(canvas);
    const double tile = std::round(kTileUnits * canvas.scale());
    if (shows_whole_map_) return camera_fitting(map, room_for_whole_map(canvas), tile);
    Camera camera{room, tile, focus_.at(blend)};
    // A low level sits on the window's bottom edge.
    const double height = std::max<double>(map.height(), room.h / tile);
    camera.keep_within({0, map.height() - height, 1.0 * map.width(), height});
    return camera;
}

std::string SideView::pose_of(const Body& mouse, bool is_climbing, bool is_still) const {
    if (is_climbing) return fmt::format("climb-{}", 1 + (mouse.box.top() / (kTile / 2) % 2));
    if (!mouse.is_grounded) return mouse.velocity.y < 0 ? "jump" : "fall";
    if (!is_still) return fmt::format("run-{}", 1 + (ticks_ / 4 % 4));
    return ticks_still_ % 170 > 160 ? "blink" : "idle";
}

void SideView::draw_mouse(const Canvas& canvas, const Camera& camera, const Moment& moment) const {
    const World& world = moment.world;
    const Body& mouse = world.mouse;
    Point feet = between_ticks(mouse.feet(), mouse, moment.blend);
    const double side = kMouseTiles * (mouse.box.size.y > kTile ? 1.6 : world.runner.power == Power::small ? 1 : 1.1);
    if (world.outcome == Outcome::won) {
        canvas.sprite(fmt::format("mouse-cheer-{}", 1 + (ticks_ / 12 % 2)),
                      standing_rect(camera, feet, side * 0.85, side * 0.85));
        return;
    }
    // The box rests on a slope by its corner, and the feet are drawn at its middle.
    const Tile under = world.tile_at(engine::cell_at(mouse.feet() + Vec{0, kTile / 4}));
    if (mouse.is_grounded && is_slope(under)) feet.y += 0.27;

    const bool is_out = is_caught(world) || world.outcome == Outcome::timeout;
    const bool is_calm = canvas.comfort().reduced_motion;
    if (is_caught(world) && !is_calm) feet.y += std::min(0.0, ticks_caught_ * (ticks_caught_ - 30) / 250.0);
    double stretch = ticks_squashed_ > 0 ? 0.84 : mouse.velocity.y < -800 ? 1.14 : 1;
    if (is_calm || is_out) stretch = 1;
    const double opacity = world.runner.shield == 0 ? 1 : is_calm ? 0.6 : ticks_ / 10 % 2 == 0 ? 0.35 : 0.9;
    const std::string sprite =
        fmt::format("mouse-{}-{}", world.runner.power == Power::fire ? "fire" : "side",
                    is_out ? "caught" : pose_of(mouse, world.runner.is_climbing, ticks_still_ > 0));
    canvas.squashed_sprite(sprite, standing_rect(camera, feet, side / stretch, side * stretch), Colour{}.faded(opacity),
                           mouse.facing == Direction::left);
}

void SideView::draw_actor(const Canvas& canvas, const Camera& camera, const Actor& actor, double blend) const {
    const ActorLook look = look_of(actor, actor.facing, ticks_);
    const Rect place = standing_rect(camera, between_ticks(actor.feet(), actor, blend) + Point{0, look.sink});
    canvas.sprite(look.aura, place.inset(-place.w * 0.3));
    canvas.sprite(look.sprite, place, {}, look.is_mirrored);
}

void SideView::draw_night(const Canvas& canvas, const Camera& camera, const Moment& moment) const {
    const World& world = moment.world;
    std::vector<std::pair<Point, double>> lights{
        {between_ticks(world.mouse.box.centre(), world.mouse, moment.blend), 6.5}};
    const Area near = camera.cells_in(canvas.bounds(), 4).within(world.stage->map.area());
    near.each([&](Cell cell) {
        if (has_lantern(world.stage->map, cell)) lights.emplace_back(engine::centre_of(cell) + Point{0, 1}, 4.5);
        if (world.tile_at(cell) == Tile::granary) lights.emplace_back(engine::centre_of(cell), 3.5);
    });
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (near.contains(actor.cell()) && lights.size() < 64 && look_of(actor, actor.facing, ticks_).shines)
            lights.emplace_back(engine::place_of(actor.box.centre()), 2);
    });
    draw_darkness(canvas, camera, [&](Point place) {
        double light = 0;
        for (const auto& source : lights) light += light_at(place, source.first, source.second);
        return light;
    });
}

void SideView::draw(const Canvas& canvas, const Moment& moment) const {
    const Canvas pixels = canvas.in_pixels();
    const World& world = moment.world;
    const Camera camera = camera_for(canvas, world.stage->map, moment.blend);
    draw_map(pixels, camera, pixels.bounds(), live_art(canvas, moment));
    if (camera.tile < 2 * kLeastArtTile * canvas.scale())
        draw_markers(canvas, camera, engine::place_of(world.mouse.box.centre()));
    if (camera.tile >= kLeastArtTile) draw_figures(pixels, camera, moment);
    if (night_) draw_night(pixels, camera, moment);
    if (moment.way != nullptr) draw_way(pixels, camera, *moment.way, kShortestLine);
    if (camera.tile >= kLeastArtTile) particles_.draw(pixels, camera, moment.blend);
}

void SideView::draw_figures(const Canvas& pixels, const Camera& camera, const Moment& moment) const {
    const World& world = moment.world;
    const Area near = camera.cells_in(pixels.bounds(), 1);
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (near.contains(actor.cell())) draw_actor(pixels, camera, actor, moment.blend);
    });
    if (const Body* const rival = moment.rival) {
        pixels.sprite(
            "mouse-side-" + pose_of(*rival, false, rival->moved.x == 0),
            standing_rect(camera, between_ticks(rival->feet(), *rival, moment.blend), kMouseTiles, kMouseTiles),
            kRivalTint, rival->facing == Direction::left);
    }
    draw_mouse(pixels, camera, moment);
}

}  // namespace granary
