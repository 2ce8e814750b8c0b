#include "game/view/map_art.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/view/maze/ground.hpp"
#include "game/view/maze/maze_art.hpp"
#include "game/view/object_art.hpp"
#include "game/view/plan.hpp"
#include "game/view/side/barn_art.hpp"

namespace granary {
namespace {

void draw_plan(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    const Point origin = camera.origin() - Point{std::round(region.x), std::round(region.y)};
    canvas.picture(fmt::format("{} {} {} {} {}", art.key, keyword(art.view), origin.x, origin.y, camera.tile), region,
                   [&](int width, int height) { return plan_image(art, width, height, origin, camera.tile); });
}

}  // namespace

double MapArt::bob(Cell cell) const { return 0.05 * std::sin((seconds * 3) + ((cell.x + cell.y) * 0.7)); }

void draw_map(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art,
              const OnGround& on_ground) {
    if (camera.tile < kLeastArtTile) {
        draw_plan(canvas, camera, region, art);
    } else if (art.view == View::side) {
        draw_barn(canvas, camera, region, art);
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
    return {room, tile >= 3 ? std::floor(tile) : tile, {map.width() / 2.0, map.height() / 2.0}};
}

Camera draw_overview(const Canvas& canvas, const Rect& room, const MapArt& art, std::optional<Cell> granary) {
    const Camera camera = camera_fitting(art.map, room, room.h / 6);
    draw_plan(canvas, camera, room, art);
    if (granary) {
        const double side = std::max(camera.tile * 2, room.h / 6);
        canvas.sprite("granary", Rect::around(camera.to_pixels(engine::centre_of(*granary)), side, side));
    }
    return camera;
}

void draw_tile_sample(const Canvas& canvas, const Rect& rect, ObjectKind kind, View view, Theme theme) {
    if (const auto* const fixture = std::get_if<Fixture>(&kind)) {
        canvas.sprite(info(*fixture).name, rect);
        return;
    }
    const Tile tile = std::get<Tile>(kind);
    if (!info(tile).sprite.empty()) {
        canvas.sprite(info(tile).sprite_in(view), rect);
        if (is_burrow(tile)) draw_burrow_digit(canvas, rect, tile);
    } else if (view == View::side) {
        draw_barn_sample(canvas, rect, tile, theme);
    } else {
        Map alone(5, 5, Tile::road);
        alone[{2, 2}] = tile;
        const Rect region = rect.scaled(canvas.scale());
        const Canvas pixels = canvas.in_pixels();
        pixels.clipped(region, [&] {
            draw_ground(pixels, {region, std::round(region.w * 0.85), {2.5, 2.5}}, region, alone, theme);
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
        draw_mouse_marker(canvas, camera.to_pixels(engine::centre_of(*mouse)), side / 4);
}

void draw_mouse_marker(const Canvas& canvas, Point pixel, double radius) {
    canvas.disc(pixel, radius, palette::kInk);
    canvas.disc(pixel, radius * 0.7, palette::kFur);
}

}  // namespace granary
