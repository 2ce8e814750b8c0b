#include "game/view/maze/maze_view.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "game/view/ambience.hpp"
#include "game/view/cells.hpp"
#include "game/view/darkness.hpp"
#include "game/view/framing.hpp"
#include "game/view/granary_art.hpp"
#include "game/view/hud.hpp"
#include "game/view/maze/maze_art.hpp"
#include "game/view/route_line.hpp"
#include "game/view/skin.hpp"
#include "game/view/themes.hpp"
#include "game/world/maze/maze.hpp"

namespace granary {
namespace {

// In layout units.
constexpr double kMinimapWidth = 200;
constexpr double kMinimapHeight = 150;
constexpr double kMinimapMargin = 14;
constexpr double kMinimapLift = 48;  // clear of the key hints

std::string running_sprite(Direction facing, int ticks) {
    constexpr Animation running{4, 5};
    return running.sprite(fmt::format("mouse-{}-run", side_name(facing)), ticks);
}

}  // namespace

bool MazeView::fits(const Map& map, const Rect& room, double scale) {
    const double least_tile =
        framing::kLeastWholeMazeTile * std::max(std::min(scale, 1.0), scale / framing::kDenseDisplayScale);
    return std::min(room.w / map.width(), room.h / map.height()) >= least_tile;
}

void MazeView::restart(const World& world) {
    WorldView::restart(world);
    focus_ = {place_of(world.mouse, 1), place_of(world.mouse, 1)};
    if (night_) lantern_.emplace(world);
    heading_.reset();
    prints_ = {};
    ticks_squashed_ = 0;
}

MapArt MazeView::art(const World& world) const {
    MapArt still = WorldView::art(world);
    still.landscape = &landscape_;
    return still;
}

void MazeView::look_along(std::optional<Direction> heading) {
    if (heading && !heading_) angle_.before = angle_.now = {1.0 * static_cast<int>(*heading), 0};
    heading_ = heading;
}

void MazeView::observe(const World& world, const Events& events) {
    constexpr int quarters = 4;
    constexpr int ticks_between_puffs = 6;
    constexpr double at_the_feet = 0.25;
    constexpr int squash_ticks = 7;
    constexpr double at_the_wall = 0.55;
    WorldView::observe(world, events);
    const Point mouse = place_of(world.mouse, 1);
    focus_.move_to(focus_.now + ((mouse - focus_.now) * framing::kMazePull));
    if (heading_)
        angle_.move_to({angle_.now.x + (std::remainder(static_cast<double>(*heading_) - angle_.now.x, quarters) *
                                        framing::kTurnPull),
                        0});
    if (ticks_still_ == 0 && ticks_ % ticks_between_puffs == 0) particles_.puff(mouse + Point{0, at_the_feet});
    if (lantern_) lantern_->follow(world);
    if (look_of(theme_).is_snowy) prints_.follow(world);
    ticks_squashed_ = std::max(0, ticks_squashed_ - 1);
    for (const Event& event : events) {
        if (event.kind == Event::Kind::pushed) ticks_squashed_ = squash_ticks;
        if (event.kind != Event::Kind::arrived) continue;
        if (const auto side = rustle_at(world.stage->map, theme_, event.cell()))
            particles_.shed(look_of(theme_).drift, mouse + (as_point(offset(*side)) * at_the_wall));
    }
}

bool MazeView::offers_whole_map(const Canvas& canvas, const World& world) const {
    return !night_ && (heading_ || !fits(world.stage->map, room_in(canvas), canvas.scale()));
}

Camera MazeView::camera_for(const Canvas& canvas, const Map& map, double blend) const {
    const Rect room = room_in(canvas);
    const bool is_roomy = shape_of(canvas) == ScreenShape::roomy;
    const double night_tile =
        std::round((is_roomy ? framing::kNightMazeTile : framing::kPhoneNightTile) * canvas.scale());
    if (night_ && std::min(room.w / map.width(), room.h / map.height()) < night_tile)
        return {room, night_tile, focus_.at(blend)};
    if (fits(map, room, canvas.scale()))
        return camera_fitting(map, keeps_hints_ && is_roomy ? room_for_whole_map(canvas) : room,
                              (is_roomy ? framing::kLargestMazeTile : framing::kLargestPhoneMazeTile) * canvas.scale());
    if (shows_whole_map_)
        return camera_fitting(map, room_for_whole_map(canvas), framing::kLargestMazeTile * canvas.scale());
    const double tile = is_roomy ? framing::kScrollingMazeTile : framing::kPhoneMazeTile;
    Camera camera{room, std::round(tile * canvas.scale()), focus_.at(blend)};
    // The view may slide past an edge, so that the minimap never covers the roads round the mouse.
    const double beside_minimap = (kMinimapWidth + kMinimapMargin) * canvas.scale() / camera.tile;
    const double below_minimap = (kMinimapHeight + kMinimapMargin) * canvas.scale() / camera.tile;
    const Point slide = shape_of(canvas) == ScreenShape::upright ? Point{0, below_minimap} : Point{beside_minimap, 0};
    camera.keep_within({-slide.x, -slide.y, map.width() + slide.x, map.height() + slide.y});
    return camera;
}

std::string MazeView::mouse_sprite(const World& world, Direction seen_facing, bool is_calm) const {
    if (world.outcome == Outcome::won) return kCheering.sprite("mouse-cheer", ticks_);
    if (world.outcome != Outcome::unfinished) return "mouse-sad";
    if (ticks_still_ == 0) return running_sprite(seen_facing, ticks_);
    return fmt::format("mouse-{}-{}", side_name(seen_facing), idle_pose(ticks_still_, is_calm));
}

void MazeView::draw(const Canvas& canvas, const Moment& moment) const {
    if (is_in_3d()) {
        if (!view_3d_ || view_3d_->is_plain() != canvas.comfort().high_contrast)
            view_3d_.emplace(canvas.graphics(), theme_);
        const double quarters =
            canvas.comfort().reduced_motion ? static_cast<double>(*heading_) : angle_.at(moment.blend).x;
        view_3d_->draw(canvas.in_pixels(), {live_art(canvas, moment), place_of(moment.world.mouse, moment.blend),
                                            quarters * std::numbers::pi / 2,
                                            mouse_sprite(moment.world, Direction::up, canvas.comfort().reduced_motion),
                                            granary_, lantern_ ? &*lantern_ : nullptr, moment.rivals, moment.way,
                                            [&](const Body& body) { return place_of(body, moment.blend); }});
        if (!night_) draw_minimap(canvas, moment, std::nullopt);
        return;
    }
    const Camera camera = camera_for(canvas, moment.world.stage->map, moment.blend);
    draw_from_above(canvas, camera, moment);
    if (!shows_whole_map_ && offers_whole_map(canvas, moment.world))
        draw_minimap(canvas, moment, camera.cells_in(camera.viewport));
}

void MazeView::draw_from_above(const Canvas& canvas, const Camera& camera, const Moment& moment) const {
    constexpr int light_samples = 4;
    const Canvas pixels = canvas.in_pixels();
    const Point mouse = place_of(moment.world.mouse, moment.blend);
    const OnGround way = [&] {
        if (moment.way != nullptr) draw_way(pixels, camera, *moment.way, {kShortestLine.colour});
    };
    const MapArt art = live_art(canvas, moment);
    draw_map(pixels, camera, pixels.bounds(), art, [&] {
        if (camera.tile >= kLeastArtTile && !canvas.comfort().high_contrast) prints_.draw(pixels, camera);
        if (!lantern_) way();
    });
    if (camera.tile < kLeastArtTile) {
        draw_markers(canvas, camera, mouse);
    } else {
        draw_actors(pixels, camera, moment);
        if (!shows_whole_map_) draw_drift(pixels, camera, pixels.bounds(), art);
        if (lantern_)
            draw_darkness(pixels, camera, light_samples,
                          [&](Point place) { return lantern_->brightness(place, mouse); });
    }
    if (lantern_) way();  // over the darkness
    if (camera.tile < kLeastArtTile) return;
    if (lantern_) draw_eyes(pixels, camera, moment);
    for (std::size_t place = 0; place < moment.rivals.size(); ++place) {
        const auto& [rival, name] = moment.rivals[place];
        if (lantern_ && !lantern_->lights(rival.cell())) continue;
        const Rect body = mouse_rect(camera, place_of(rival, moment.blend));
        pixels.sprite(running_sprite(rival.facing, moment.world.ticks), body, kRivalTint,
                      rival.facing == Direction::left);
        draw_rival_name(pixels, name, body, place);
    }
    draw_mouse(pixels, camera, moment);
    particles_.draw(pixels, camera, moment.blend);
}

void MazeView::draw_actors(const Canvas& canvas, const Camera& camera, const Moment& moment) const {
    constexpr double dot_radius = 0.09;
    constexpr double dot_opacity = 0.6;
    constexpr double mark_margin = 0.22;
    constexpr double mark_lift = 0.72;
    const MapArt art = live_art(canvas, moment);
    const Area near = camera.cells_in(canvas.bounds(), rules::kCatSight);
    moment.world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (!near.contains(actor.cell())) return;
        const ActorLook look = look_of(actor, actor.facing, ticks_, &moment.world);
        // Dots show what it can see.
        Cell cell = actor.cell();
        for (int tiles = look.sight; tiles > 0; --tiles) {
            cell = cell + actor.facing;
            if (!lantern_ || lantern_->lights(cell))
                canvas.disc(camera.rect_of(cell).centre(), camera.tile * dot_radius,
                            palette::kBarn.faded(canvas.comfort().high_contrast ? 1 : dot_opacity));
        }
        if (lantern_ && !lantern_->lights(actor.cell())) return;
        const Rect body = mouse_rect(camera, place_of(actor, moment.blend));
        draw_shadow(canvas, body, art);
        canvas.sprite(look.sprite, body, {}, look.is_mirrored);
        if (!look.mark.empty())
            canvas.sprite(look.mark, body.inset(body.w * mark_margin).moved({0, -body.h * mark_lift}));
    });
}

/// A cat sees farther than the lantern shines, so its eyes and its gaze show through the dark.
void MazeView::draw_eyes(const Canvas& canvas, const Camera& camera, const Moment& moment) const {
    constexpr double dot_radius = 0.06;
    constexpr double dot_opacity = 0.55;
    constexpr double lean = 0.16;  // the way that it faces, in tiles
    const Area near = camera.cells_in(canvas.bounds(), rules::kCatSight);
    moment.world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (!near.contains(actor.cell()) || lantern_->lights(actor.cell())) return;
        const ActorLook look = look_of(actor, actor.facing, ticks_, &moment.world);
        if (look.eyes.empty()) return;
        const Point ahead = as_point(offset(actor.facing));
        canvas.sprite(look.eyes, mouse_rect(camera, place_of(actor, moment.blend) + (ahead * lean)));
        Cell cell = actor.cell();
        for (int tiles = look.sight; tiles > 0; --tiles) {
            cell = cell + actor.facing;
            if (!lantern_->lights(cell))
                canvas.disc(camera.rect_of(cell).centre(), camera.tile * dot_radius, palette::kBarn.faded(dot_opacity));
        }
    });
}

void MazeView::draw_mouse(const Canvas& canvas, const Camera& camera, const Moment& moment) const {
    constexpr Wave pulse{.height = 0.35, .speed = 5.4, .middle = 0.65};
    constexpr double glow = 2.2;
    constexpr double squashed = 0.88;
    constexpr double held_margin = 0.25;
    constexpr double held_lift = 0.5;
    const World& world = moment.world;
    const Rect body = mouse_rect(camera, place_of(world.mouse, moment.blend));
    const MapArt art = live_art(canvas, moment);
    const bool is_calm = canvas.comfort().reduced_motion;
    if (world.outcome == Outcome::won &&
        draw_homecoming(canvas, camera, art, camera.to_place({body.centre().x, body.bottom()}), body.w / camera.tile,
                        homecoming(canvas, moment.blend)))
        return;
    if (!world.has_started()) {  // a pulse, to find the mouse by
        canvas.sprite("glow", body.centred(body.w * glow, body.w * glow),
                      Colour{}.faded(pulse.at(art.seconds, std::numbers::pi / 2)));
    }
    draw_shadow(canvas, body, art);
    if (!is_calm && ticks_still_ == 0 && world.tile_at(world.mouse.cell()) == Tile::ice) {
        const Point ahead = as_point(offset(world.mouse.facing));
        canvas.turned_sprite("speed-lines", body.moved(ahead * (-body.w / 2)),
                             static_cast<int>(world.mouse.facing) * std::numbers::pi / 2);
    }
    const double squash = ticks_squashed_ > 0 && !is_calm ? squashed : 1;
    canvas.squashed_sprite(mouse_sprite(world, world.mouse.facing, is_calm),
                           body.centred(body.w / squash, body.h * squash).moved({0, body.h * (1 - squash) / 2}), {},
                           world.outcome == Outcome::unfinished && world.mouse.facing == Direction::left);
    if (world.pieces.carries_bait)
        canvas.sprite("fish", body.inset(body.w * held_margin).moved({0, -body.h * held_lift}));
}

std::optional<Camera> MazeView::flat_camera(const Canvas& canvas, const World& world) const {
    return camera_at(canvas, {world});
}

std::optional<Camera> MazeView::camera_at(const Canvas& canvas, const Moment& moment) const {
    if (is_in_3d()) return std::nullopt;
    return camera_for(canvas, moment.world.stage->map, moment.blend);
}

void MazeView::draw_minimap(const Canvas& canvas, const Moment& moment, std::optional<Area> in_view) const {
    constexpr double frame_thickness = 1.5;
    constexpr int marker_radius = 6;
    constexpr std::array heading_dots{8.0, 13.0};  // how far out
    constexpr double taper = 3.5;
    const double top = shape_of(canvas) == ScreenShape::roomy ? canvas.bounds().h - kMinimapHeight - kMinimapLift
                                                              : hud_height(canvas) + kGapTight;
    const Rect panel{kMinimapMargin, top, kMinimapWidth, kMinimapHeight};
    const Canvas pixels = canvas.in_pixels();
    const Rect room = face_of(panel).inset(kGapSmall).scaled(canvas.scale());
    draw_panel(canvas, panel);
    pixels.clipped(room, [&] {
        const Camera small = draw_overview(pixels, room, art(moment.world), granary_);
        const Point mouse = small.to_pixels(place_of(moment.world.mouse, moment.blend));
        if (moment.way != nullptr) draw_way(pixels, small, *moment.way, {kShortestLine.colour});
        if (in_view) {
            pixels.frame(small.rect_of(in_view->within(moment.world.stage->map.area())),
                         frame_thickness * canvas.scale(), palette::kRiver);
        } else {
            const double angle = angle_.at(moment.blend).x * std::numbers::pi / 2;
            for (const double out : heading_dots)
                pixels.disc(mouse + (Point{std::cos(angle), std::sin(angle)} * (out * canvas.scale())),
                            (marker_radius - (out / taper)) * canvas.scale(), palette::kRiver);
        }
        draw_mouse_marker(pixels, mouse, marker_radius * canvas.scale());
    });
}

}  // namespace granary
