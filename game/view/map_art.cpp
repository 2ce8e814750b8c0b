#include "game/view/map_art.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/view/daylight.hpp"
#include "game/view/maze/ground.hpp"
#include "game/view/maze/maze_art.hpp"
#include "game/view/object_art.hpp"
#include "game/view/plan.hpp"
#include "game/view/side/side_art.hpp"

namespace granary {
namespace {

constexpr int kLeastTilesHigh = 6;

void draw_plan(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    const Point origin = camera.origin() - Point{std::round(region.x), std::round(region.y)};
    canvas.picture(fmt::format("{} {} {} {} {}", art.key, keyword(art.view), origin.x, origin.y, camera.tile), region,
                   [&](int width, int height) { return plan_image(art, width, height, origin, camera.tile); });
}

}  // namespace

double MapArt::lamplight() const { return night ? 1 : lamplight_at(hour.value_or(0)); }

double MapArt::bob(Cell cell) const {
    constexpr double height = 0.05;
    constexpr int speed = 3;
    constexpr double lag_a_tile = 0.7;
    return height * std::sin((seconds * speed) + ((cell.x + cell.y) * lag_a_tile));
}

void draw_map(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art,
              const OnGround& on_ground) {
    if (camera.tile < kLeastArtTile) {
        draw_plan(canvas, camera, region, art);
    } else if (art.view == View::side) {
        draw_side_level(canvas, camera, region, art);
        draw_objects(canvas, camera, region, art);
    } else {
        draw_maze(canvas, camera, region, art, on_ground);
        draw_objects(canvas, camera, region, art);
        return;
    }
    if (on_ground) on_ground();
}

Camera camera_fitting(const Map& map, const Rect& room, double largest_tile) {
    const double tile = std::min({room.w / map.width(), room.h / map.height(), largest_tile});
    return {room, tile >= kLeastWholeTile ? std::floor(tile) : tile, {map.width() / 2.0, map.height() / 2.0}};
}

Camera draw_overview(const Canvas& canvas, const Rect& room, const MapArt& art, std::optional<Cell> granary) {
    const Camera camera = camera_fitting(art.map, room, room.h / kLeastTilesHigh);
    draw_plan(canvas, camera, room, art);
    if (granary) {
        const double side = std::max(camera.tile * 2, room.h / kLeastTilesHigh);
        canvas.sprite("granary", Rect::around(camera.to_pixels(engine::centre_of(*granary)), side, side));
    }
    return camera;
}

void draw_tile_sample(const Canvas& canvas, const Rect& rect, ObjectKind kind, View view, Theme theme) {
    constexpr int side = 5;
    constexpr double tile_share = 0.85;
    if (const auto* const fixture = std::get_if<Fixture>(&kind)) {
        canvas.sprite(info(*fixture).name, rect);
        return;
    }
    const Tile tile = std::get<Tile>(kind);
    if (tile == Tile::false_wall) draw_tile_sample(canvas, rect, Tile::wall, view, theme);
    if (!info(tile).sprite.empty()) {
        canvas.sprite(info(tile).sprite_in(view), rect);
        constexpr double entrance_share = 0.6;  // of a burrow from the side, which is a mound
        const Rect entrance = Rect(rect).cut_bottom(rect.h * entrance_share);
        if (is_burrow(tile)) draw_burrow_digit(canvas, view == View::side ? entrance : rect, tile);
    } else if (view == View::side) {
        draw_side_sample(canvas, rect, tile, theme);
    } else {
        Map alone(side, side, Tile::road);
        alone[{2, 2}] = tile;
        const Rect region = rect.scaled(canvas.scale());
        const Canvas pixels = canvas.in_pixels();
        pixels.clipped(region, [&] {
            draw_ground(pixels, {region, std::round(region.w * tile_share), {side / 2.0, side / 2.0}}, region,
                        {alone, theme, ""});
        });
    }
}

void draw_ends(const Canvas& canvas, const Camera& camera, const Map& map) {
    constexpr double side = 36;
    if (camera.tile >= kLeastArtTile) return;
    if (const auto granary = find_first(map, Tile::granary)) {
        canvas.sprite("granary", Rect::around(camera.to_pixels(engine::centre_of(*granary)), side, side));
    }
    if (const auto mouse = find_first(map, Tile::mouse))
        draw_mouse_marker(canvas, camera.to_pixels(engine::centre_of(*mouse)), side * kMarkerShare);
}

void draw_mouse_marker(const Canvas& canvas, Point pixel, double radius) {
    constexpr double face_share = 0.7;
    canvas.disc(pixel, radius, palette::kInk);
    canvas.disc(pixel, radius * face_share, palette::kFur);
}

}  // namespace granary
