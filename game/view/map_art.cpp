#include "game/view/map_art.hpp"

#include <fmt/core.h>

#include "game/view/ground.hpp"
#include "game/view/plan.hpp"

namespace granary {
namespace {

/// Three tiles wide in a clearing; elsewhere it shrinks, so that it never hides a road.
void draw_granary(const Canvas& canvas, const Camera& camera, const Map& map, Cell cell) {
    bool in_clearing = true;
    Area{cell - Cell{1, 1}, cell + Cell{1, 1}}.each([&](Cell near) {
        const Tile tile = map.at_or(near, Tile::wall);
        in_clearing = in_clearing && (near == cell || tile == Tile::road);
    });
    const Point centre = camera.to_pixels(engine::centre_of(cell));
    const double side = camera.tile * (in_clearing ? 2.8 : 1.35);
    canvas.sprite("glow", Rect::around(centre, side * 1.3, side * 1.3));
    canvas.sprite("granary", Rect::around(centre - Point{0, side * (in_clearing ? 0.17 : 0.08)}, side, side));
}

void draw_pickup(const Canvas& canvas, const Camera& camera, Cell cell, std::string_view sprite, double seconds) {
    const Rect place = camera.rect_of(cell);
    const double lift = 0.08 + (0.05 * std::sin((seconds * 3) + ((cell.x + cell.y) * 0.7)));
    canvas.rounded(place.centred(place.w * 0.28, place.h * 0.11).moved({0, place.h * 0.26}), place.h,
                   palette::kInk.faded(0.2));
    canvas.sprite(sprite, place.moved({0, -lift * place.h}));
}

void draw_plan(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    const Point origin = camera.origin() - Point{std::round(region.x), std::round(region.y)};
    canvas.picture(
        fmt::format("{} {} {} {}", art.key, origin.x, origin.y, camera.tile), region,
        [&](int width, int height) { return plan_image(art.map, art.theme, width, height, origin, camera.tile); });
}

}  // namespace

void draw_map(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    if (camera.tile < kLeastArtTile) {
        draw_plan(canvas, camera, region, art);
        return;
    }
    draw_ground(canvas, camera, region, art.map, art.theme);
    camera.cells_in(region, 2).within(art.map.area()).each([&](Cell cell) {
        if (info(art.map[cell]).sprite.empty()) return;
        const TileInfo& tile = info(art.tile_at ? art.tile_at(cell) : art.map[cell]);
        if (tile.tile == Tile::granary) {
            draw_granary(canvas, camera, art.map, cell);
        } else if (tile.tile == Tile::mouse) {
            canvas.sprite(tile.sprite, mouse_rect(camera, engine::centre_of(cell)));
        } else if (tile.pickup) {
            draw_pickup(canvas, camera, cell, tile.sprite, art.seconds);
        } else if (!tile.sprite.empty()) {
            canvas.sprite(tile.sprite, camera.rect_of(cell));
        }
    });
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

void draw_tile_sample(const Canvas& canvas, const Rect& rect, Tile tile, const Level& level) {
    if (!info(tile).sprite.empty()) {
        canvas.sprite(info(tile).sprite, rect);
        return;
    }
    Map alone(5, 5, Tile::road);
    alone[{2, 2}] = tile;
    const Rect region = rect.scaled(canvas.scale());
    const Canvas pixels = canvas.in_pixels();
    pixels.clipped(region, [&] {
        draw_ground(pixels, {region, std::round(region.w * 0.85), {2.5, 2.5}}, region, alone, level.theme);
    });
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

Rect mouse_rect(const Camera& camera, Point place) {
    constexpr double span = 1.25;
    return Rect::around(camera.to_pixels(place - Point{0, 0.17}), camera.tile * span, camera.tile * span);
}

}  // namespace granary
