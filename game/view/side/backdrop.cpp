#include <cmath>

#include "game/view/side/outdoors.hpp"
#include "game/view/side/room.hpp"
#include "game/view/side/side_art.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr int kLongestRope = 30;
constexpr int kLanternHeight = 4;  // rows above its floor

void draw_bunting(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr double tiles = 4;
    constexpr double pace = 0.85;
    constexpr double above_floor = 10;
    constexpr Colour tint = Colour::hex(0xB8A8B0);
    const double start = std::round(camera.origin().x * (has_depth(canvas, art) ? pace : 1));
    const double top = camera.to_pixels({0, art.map.height() - above_floor}).y;
    repeat_across(region, {start, top, tiles * camera.tile, camera.tile},
                  [&](const Rect& place) { canvas.sprite("bunting", place, tint); });
}

void draw_lantern_post(const Canvas& canvas, const Camera& camera, Cell cell) {
    constexpr double tiles_high = 2.4;
    constexpr Point lamp{0.83, 2.6};
    constexpr double glow_tiles = 2.6;
    canvas.sprite("scenery-lantern-post",
                  standing_rect(camera, {cell.x + 0.5, 1.0 * cell.y + kLanternHeight}, tiles_high, tiles_high));
    canvas.sprite("glow", Rect::around(camera.to_pixels({cell.x + lamp.x, cell.y + lamp.y}), glow_tiles * camera.tile,
                                       glow_tiles * camera.tile));
}

void draw_lantern(const Canvas& canvas, const Camera& camera, const MapArt& art, Cell cell) {
    constexpr int ropes_in_a_tile = 24;
    constexpr double glow = 0.6;
    constexpr double flicker = 0.02;
    constexpr int flicker_speed = 5;
    const Rect place = camera.rect_of(cell);
    int rope = 1;
    while (rope < kLongestRope && !is_wall(art.map, cell - Cell{0, rope})) ++rope;
    canvas.fill({place.centre().x - (place.w / (2 * ropes_in_a_tile)), place.y - ((rope - 1) * place.h),
                 std::max(1.0, place.w / ropes_in_a_tile), (rope - 1) * place.h},
                palette::kBark);
    canvas.sprite(
        "glow",
        place.inset(-place.w * (glow + (flicker * std::round(2 * std::sin((art.seconds * flicker_speed) + cell.x))))));
    canvas.sprite("lantern", {place.x, place.y - place.h, place.w, 2 * place.h});
}

/// A plank's free end hangs from whatever is above it.
void draw_ropes(const Canvas& canvas, const Camera& camera, const Rect& region, const Map& map, Direction end) {
    constexpr double from_end = 0.2;
    const Area seen = camera.cells_in(region);
    const double inset = end == Direction::left ? from_end : 1 - from_end;
    for (int x = seen.first.x; x <= seen.last.x; ++x) {
        bool is_hanging = false;
        for (Cell cell{x, std::min(seen.last.y + kLongestRope, map.height() - 1)}; cell.y >= seen.first.y; --cell.y) {
            const Tile tile = map.at_or(cell, Tile::road);
            if (is_hanging && cell.y <= seen.last.y) {
                canvas.sprite("rope",
                              Rect::around(camera.to_pixels({x + inset, cell.y + 0.5}), camera.tile, camera.tile));
            }
            if (info(tile).shape_in(View::side) != engine::Shape::open)
                is_hanging =
                    tile == Tile::plank && info(side_tile(map, cell + end)).shape_in(View::side) == engine::Shape::open;
        }
    }
}

/// One speck drifts round in each patch of tiles.
void draw_dust(const Canvas& canvas, const Camera& camera, const Rect& region, double seconds) {
    constexpr int steps = 100;
    constexpr double speed = 0.3;
    constexpr double rise_and_fall = 0.7;
    constexpr double drift = 0.3;
    constexpr int specks_in_a_tile = 6;
    constexpr double brightness = 0.3;
    constexpr int twinkle = 4;
    constexpr int patch_tiles = 3;
    const Camera patches{camera.viewport, camera.tile * patch_tiles, camera.centre * (1.0 / patch_tiles)};
    patches.cells_in(region, 1).each([&](Cell patch) {
        engine::Random dice = dice_at(patch);
        const Point home{patch.x + (dice.below(steps) / (1.0 * steps)), patch.y + (dice.below(steps) / (1.0 * steps))};
        const double phase = dice.below(steps) + (seconds * speed);
        const Point place = patches.to_pixels(home + (Point{std::sin(phase), std::cos(phase * rise_and_fall)} * drift));
        canvas.sprite("sparkle", Rect::around(place, camera.tile / specks_in_a_tile, camera.tile / specks_in_a_tile),
                      palette::kWheat.faded(brightness + (brightness * std::sin(phase * twinkle))));
    });
}

}  // namespace

bool has_lantern(const Map& map, Cell cell) {
    constexpr int height = kLanternHeight;
    if (cell.x % kBayTiles != kFirstPillar || cell.y + height >= map.height() || is_wall(map, cell + Direction::up) ||
        map.at_or(cell, Tile::wall) != Tile::road)
        return false;
    for (int below = 1; below < height; ++below) {
        if (info(map[cell + Cell{0, below}]).shape_in(View::side) != engine::Shape::open) return false;
    }
    return info(map[cell + Cell{0, height}]).shape_in(View::side) != engine::Shape::open;
}

void draw_backdrop(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr int dust_zoom = 3;
    constexpr int glow_from_below = 12;
    const bool is_outdoors = look_of(art.theme).is_outdoors();
    if (canvas.comfort().high_contrast) {
        canvas.fill(region, palette::kPitch);
    } else if (is_outdoors) {
        draw_outdoors(canvas, camera, region, art);
    } else {
        draw_room(canvas, camera, region, art);
        if (room_of(art.map, art.theme) == std::string_view("hayloft")) draw_bunting(canvas, camera, region, art);
        for (const Direction end : {Direction::left, Direction::right})
            draw_ropes(canvas, camera, region, art.map, end);
        if (camera.tile >= dust_zoom * kLeastArtTile) draw_dust(canvas, camera, region, art.seconds);
    }
    if (is_outdoors && !art.night) return;
    const Area near = camera.cells_in(region, 2);
    Area{near.first, near.last + Cell{0, glow_from_below}}.within(art.map.area()).each([&](Cell cell) {
        if (!has_lantern(art.map, cell)) return;
        is_outdoors ? draw_lantern_post(canvas, camera, cell) : draw_lantern(canvas, camera, art, cell);
    });
}

}  // namespace granary
