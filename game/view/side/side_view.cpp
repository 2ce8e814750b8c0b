#include "game/view/side/side_view.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/view/actor_look.hpp"
#include "game/view/ambience.hpp"
#include "game/view/darkness.hpp"
#include "game/view/framing.hpp"
#include "game/view/granary_art.hpp"
#include "game/view/metrics.hpp"
#include "game/view/route_line.hpp"
#include "game/view/screen_shape.hpp"
#include "game/view/side/outdoors.hpp"
#include "game/view/side/side_art.hpp"
#include "game/view/side/terrain.hpp"
#include "game/view/side/whole_map.hpp"
#include "game/view/themes.hpp"
#include "game/world/side/footing.hpp"

namespace granary {
namespace {

using framing::kAboveFeet;
using framing::kLead;

bool is_caught(const World& world) { return world.outcome == Outcome::caught || world.runner.coming_back > 0; }

/// Rather than being carried, or sliding on ice.
bool is_running(const World& world) {
    const Input keys = world.runner.held;
    return world.mouse.velocity.x != 0 &&
           (!is_on_ice(world) || keys.holds(Direction::left) || keys.holds(Direction::right));
}

/// By its height, so that its paws rest when it does.
int climbing_frame(const Body& mouse) { return 1 + (mouse.box.top() / (kTile / 2) % 2); }

std::string pose_on_timber(const Body& mouse) {
    return mouse.velocity.y < 0 ? fmt::format("scamper-{}", climbing_frame(mouse)) : "cling";
}

}  // namespace

SideView::SideView(const World& world, const Level& level)
    : WorldView(world, level), secrets_(*world.stage), ground_row_(ground_row(world.stage->map)) {}

void SideView::restart(const World& world) {
    WorldView::restart(world);
    secrets_.observe(world);
    look_at_mouse(world);
    ticks_squashed_ = ticks_caught_ = 0;
}

void SideView::look_at_mouse(const World& world) {
    const Point feet = engine::place_of(world.mouse.feet());
    lead_ = world.mouse.sign() * kLead / 2;
    resting_height_ = feet.y;
    focus_.before = focus_.now = feet + Point{lead_, -kAboveFeet};
}

void SideView::observe(const World& world, const Events& events) {
    constexpr int squash_ticks = 6;
    constexpr int ticks_between_puffs = 7;
    constexpr double puff_behind = 0.3;
    constexpr double puff_lift = 0.12;
    constexpr double furthest_glide = 12;  // tiles
    WorldView::observe(world, events);
    secrets_.observe(world);
    const Body& mouse = world.mouse;
    const Point feet = engine::place_of(mouse.feet());
    // The lead follows the speed, so that a small step back doesn't swing the view.
    if (ticks_still_ == 0) lead_ = std::clamp(lead_ + (framing::kLeadGain * mouse.velocity.x / kTile), -kLead, kLead);
    const bool is_settled = mouse.is_grounded || world.runner.is_climbing || world.runner.cling.is_holding;
    resting_height_ = is_settled ? feet.y : std::clamp(resting_height_, feet.y, feet.y + framing::kJumpRoom);
    const double look_down =
        mouse.is_grounded
            ? 0
            : std::max(0.0, framing::kLookDownTicks * (mouse.velocity.y - framing::kLookDownSpeed) / kTile);
    const Point apart = Point{feet.x + lead_, resting_height_ - kAboveFeet + look_down} - focus_.now;
    focus_.move_to(focus_.now +
                   Point{apart.x * framing::kAcrossPull,
                         apart.y * (apart.y > framing::kFarBelow ? framing::kFarBelowPull : framing::kUpDownPull)});

    ticks_squashed_ = std::max(0, ticks_squashed_ - 1);
    for (const Event& event : events) {
        if (event.kind == Event::Kind::landed) ticks_squashed_ = squash_ticks;
        if (event.kind == Event::Kind::left_burrow && std::hypot(apart.x, apart.y) > furthest_glide)
            look_at_mouse(world);
        if (event.kind == Event::Kind::opened_box)
            particles_.pop_out(info(world.stage->content_of(event.cell())).sprite, engine::place_of(event.place));
    }
    ticks_caught_ = is_caught(world) ? ticks_caught_ + 1 : 0;
    if (ticks_still_ == 0 && mouse.velocity.x != 0 && mouse.is_grounded && ticks_ % ticks_between_puffs == 0)
        particles_.puff(feet - Point{mouse.sign() * puff_behind, puff_lift});
}

Camera SideView::camera_for(const Canvas& canvas, const Map& map, double blend) const {
    const ScreenShape shape = shape_of(canvas);
    Rect room = room_in(canvas);
    if (shape == ScreenShape::upright) room.cut_bottom(framing::kThumbRoom * canvas.scale());
    const double tile =
        std::round((shape == ScreenShape::roomy ? framing::kSideTile : framing::kPhoneSideTile) * canvas.scale());
    Camera camera{room, tile, focus_.at(blend)};
    // A low level sits on the window's bottom edge.
    const double height = std::max<double>(map.height(), room.h / tile);
    // Neither end of it hides under a thumb.
    const double beyond = shape == ScreenShape::sideways ? framing::kThumbRoom * canvas.scale() / tile : 0;
    camera.keep_within({-beyond, map.height() - height, map.width() + (2 * beyond), height});
    return camera;
}

std::string SideView::pose_of(const Body& mouse, bool is_climbing, bool is_still, bool is_calm) const {
    constexpr Animation running{4, 4};
    if (is_climbing) return fmt::format("climb-{}", climbing_frame(mouse));
    if (!mouse.is_grounded) return mouse.velocity.y < 0 ? "jump" : "fall";
    if (!is_still) return running.sprite("run", ticks_);
    return idle_pose(ticks_still_, is_calm);
}

void SideView::draw_mouse(const Canvas& canvas, const Camera& camera, const Moment& moment) const {
    constexpr double big = 1.3;
    constexpr double ducked = 1.05;
    constexpr double upright_share = 0.85;
    constexpr int probes_in_a_tile = 4;
    constexpr double slope_drop = 0.27;
    constexpr int hop_ticks = 30;
    constexpr double hop_flatness = 250.0;
    constexpr double squashed = 0.84;
    constexpr int fast_rise = 800;
    constexpr double stretched = 1.14;
    constexpr double shielded = 0.6;
    constexpr int blink_ticks = 10;
    constexpr double blink_off = 0.35;
    constexpr double blink_on = 0.9;
    constexpr std::array shrinking_steps{0.3, 0.55, 0.8};
    constexpr double paws_from_middle = 0.24;
    const World& world = moment.world;
    const Body& mouse = world.mouse;
    Point feet = between_ticks(mouse.feet(), mouse, moment.blend);
    const Runner& runner = world.runner;
    double side = kSideMouseTiles * (mouse.box.size.y > kTile ? big : runner.power == Power::small ? 1 : ducked);
    if (runner.burrowing > 0)
        side *= shrinking_steps[static_cast<std::size_t>(runner.burrowing) * shrinking_steps.size() /
                                (rules::kBurrowTicks + 1)];
    if (runner.cling.is_holding) feet.x -= mouse.sign() * (side - kSideMouseTiles) * paws_from_middle;
    if (world.outcome == Outcome::won) {
        draw_homecoming(canvas, camera, live_art(canvas, moment), feet, side * upright_share,
                        homecoming(canvas, moment.blend));
        return;
    }
    // The box rests on a slope by its corner, and the feet are drawn at its middle.
    const Tile under = world.tile_at(engine::cell_at(mouse.feet() + Vec{0, kTile / probes_in_a_tile}));
    if (mouse.is_grounded && is_slope(under)) feet.y += slope_drop;

    const bool is_out = is_caught(world) || world.outcome == Outcome::timeout;
    const bool is_calm = canvas.comfort().reduced_motion;
    if (is_caught(world) && !is_calm)
        feet.y += std::min(0.0, ticks_caught_ * (ticks_caught_ - hop_ticks) / hop_flatness);
    double stretch = ticks_squashed_ > 0 ? squashed : mouse.velocity.y < -fast_rise ? stretched : 1;
    if (is_calm || is_out) stretch = 1;
    const double opacity = world.runner.shield == 0        ? 1
                           : is_calm                       ? shielded
                           : ticks_ / blink_ticks % 2 == 0 ? blink_off
                                                           : blink_on;
    const std::string pose = is_out ? "caught"
                             : runner.cling.is_holding
                                 ? pose_on_timber(mouse)
                                 : pose_of(mouse, runner.is_climbing, ticks_still_ > 0 || !is_running(world), is_calm);
    const std::string sprite = fmt::format("mouse-{}-{}", runner.power == Power::fire ? "fire" : "side", pose);
    canvas.squashed_sprite(sprite, standing_rect(camera, feet, side / stretch, side * stretch), Colour{}.faded(opacity),
                           mouse.facing == Direction::left);
}

void SideView::draw_actor(const Canvas& canvas, const Camera& camera, const Actor& actor, double blend) const {
    const ActorLook look = look_of(actor, actor.facing, ticks_);
    if (look.sprite.empty() || (actor.traits().meets_tiles && secrets_.hides(actor.cell()))) return;
    const Point feet = between_ticks(actor.feet(), actor, blend) + Point{0, look.sink};
    const Rect place = standing_rect(camera, feet, look.tiles.x, look.tiles.y);
    if (!look.aura.empty()) canvas.sprite(look.aura, place.inset(-place.w * kAuraMargin));
    canvas.sprite(look.sprite, place, {}, look.is_mirrored);
    if (!look.mark.empty())
        canvas.sprite(look.mark, standing_rect(camera, feet + Point{actor.sign() * 0.5, 0.5 - look.tiles.y}));
}

/// At the window's edge while he is beyond it, and the larger the nearer he is.
void SideView::draw_toms_marker(const Canvas& canvas, const Camera& camera, const World& world) const {
    constexpr double near_tiles = 6;
    constexpr double far_share = 0.7;
    if (!world.stage->tom) return;
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        const Point pixel = camera.to_pixels(engine::place_of(actor.box.centre()));
        if (!actor.is<Tom>() || actor.traits().touch == Touch::nothing ||
            camera.viewport.inset(-camera.tile).contains(pixel))
            return;
        const Rect room = camera.viewport.inset(camera.tile * far_share);
        const Point shown{std::clamp(pixel.x, room.x, room.right()), std::clamp(pixel.y, room.y, room.bottom())};
        const double side = camera.tile * (std::abs(pixel.x - shown.x) > near_tiles * camera.tile ? far_share : 1);
        canvas.disc(shown, side * far_share, palette::kBarn);
        canvas.sprite("tom-face", Rect::around(shown, side, side));
    });
}

void SideView::draw_night(const Canvas& canvas, const Camera& camera, const Moment& moment) const {
    constexpr double mouse_light = 6.5;
    constexpr int light_reach = 4;
    constexpr double lantern_light = 4.5;
    constexpr double granary_light = 3.5;
    constexpr unsigned most_lights = 64;
    const World& world = moment.world;
    std::vector<std::pair<Point, double>> lights{
        {between_ticks(world.mouse.box.centre(), world.mouse, moment.blend), mouse_light}};
    const Area near = camera.cells_in(canvas.bounds(), light_reach).within(world.stage->map.area());
    near.each([&](Cell cell) {
        if (has_lantern(world.stage->map, cell))
            lights.emplace_back(engine::centre_of(cell) + Point{0, 1}, lantern_light);
        if (world.tile_at(cell) == Tile::granary) lights.emplace_back(engine::centre_of(cell), granary_light);
    });
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (near.contains(actor.cell()) && lights.size() < most_lights && look_of(actor, actor.facing, ticks_).shines)
            lights.emplace_back(engine::place_of(actor.box.centre()), 2);
    });
    draw_darkness(canvas, camera, 2, [&](Point place) {
        double light = 0;
        for (const auto& source : lights) light += light_at(place, source.first, source.second);
        return light;
    });
}

std::optional<Camera> SideView::camera_at(const Canvas& canvas, const Moment& moment) const {
    return shows_whole_map_ ? std::nullopt : std::optional(camera_for(canvas, moment.world.stage->map, moment.blend));
}

void SideView::draw(const Canvas& canvas, const Moment& moment) const {
    const Canvas pixels = canvas.in_pixels();
    if (const auto camera = camera_at(canvas, moment)) {
        draw_through(canvas, *camera, pixels.bounds(), moment);
        return;
    }
    pixels.fill(pixels.bounds(), palette::kNight);
    const Rect room = room_for_whole_map(canvas).inset(kGap * canvas.scale());
    for (const Camera& line : cameras_for_lines(moment.world.stage->map, room, framing::kSideTile * canvas.scale())) {
        pixels.fill(line.viewport.inset(-2 * canvas.scale()), palette::kSand);
        pixels.clipped(line.viewport, [&] { draw_through(canvas, line, line.viewport, moment); });
    }
}

void SideView::draw_through(const Canvas& canvas, const Camera& camera, const Rect& region,
                            const Moment& moment) const {
    const Canvas pixels = canvas.in_pixels();
    const World& world = moment.world;
    const bool has_art = camera.tile >= kLeastArtTile;
    MapArt art = live_art(canvas, moment);
    art.secrets = &secrets_;
    art.ground_row = ground_row_;
    draw_map(pixels, camera, region, art);
    if (has_art) draw_thin_walls(pixels, camera, region, art);
    if (camera.tile < 2 * kLeastArtTile * canvas.scale())
        draw_markers(canvas, camera, engine::place_of(world.mouse.box.centre()));
    if (has_art) draw_figures(pixels, camera, moment);
    if (!shows_whole_map_ && look_of(theme_).is_outdoors()) {
        draw_drift(pixels, camera, region, art);
        draw_foreground(pixels, camera, region, art);
    }
    if (night_) draw_night(pixels, camera, moment);
    if (!shows_whole_map_) draw_toms_marker(pixels, camera, world);
    if (moment.way != nullptr) draw_way(pixels, camera, *moment.way, kShortestLine);
    if (has_art) particles_.draw(pixels, camera, moment.blend);
}

void SideView::draw_figures(const Canvas& pixels, const Camera& camera, const Moment& moment) const {
    const World& world = moment.world;
    const Area near = camera.cells_in(pixels.bounds(), 2);
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (near.contains(actor.cell())) draw_actor(pixels, camera, actor, moment.blend);
    });
    for (std::size_t place = 0; place < moment.rivals.size(); ++place) {
        const auto& [rival, name] = moment.rivals[place];
        const Rect body =
            standing_rect(camera, between_ticks(rival.feet(), rival, moment.blend), kSideMouseTiles, kSideMouseTiles);
        pixels.sprite("mouse-side-" + pose_of(rival, false, rival.moved.x == 0, true), body, kRivalTint,
                      rival.facing == Direction::left);
        draw_rival_name(pixels, name, body, place);
    }
    draw_mouse(pixels, camera, moment);
}

}  // namespace granary
