#include <fmt/format.h>

#include <cmath>

#include "game/view/side/barn_art.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr Point kWallTiles{16, 12};  // the size of the far wall's picture
constexpr int kLongestRope = 30;

/// The boards and the beams in one opaque picture: blending a whole window would cost several times as much.
Image far_wall(const engine::Graphics& graphics, const char* material, bool night, int width, int height) {
    constexpr int columns = 4;
    constexpr Colour moonlit = Colour::hex(0x6068B0);
    Image wall(width, height, Image::Alpha::opaque);
    const Image boards = graphics.load_sprite(fmt::format("bg-{}-wall", material), width / columns, width / columns);
    Area{{0, 0}, {columns - 1, 2}}.each(
        [&](Cell piece) { wall.draw(boards, piece.x * boards.width(), piece.y * boards.height()); });
    wall.draw(graphics.load_sprite(fmt::format("bg-{}-props", material), width, height), 0, 0,
              night ? moonlit : Colour{});
    return wall;
}

/// Calls `draw` for each copy of a picture that is repeated across the region and moves at `pace` of the camera's.
template <class Draw>
void repeat(const Camera& camera, const Rect& region, const Map& map, Point size, double pace, const Draw& draw) {
    // It rests on the level's bottom edge, where the ground is.
    const double below = camera.origin().y + (map.height() * camera.tile) - camera.viewport.bottom();
    const Point shift{(camera.origin().x - camera.viewport.x) * pace,
                      camera.viewport.h + std::min(below, below * pace) - (camera.tile / 2)};
    const auto first = [](double offset, double start, double length) {
        return std::round(offset) + (std::floor((start - offset) / length) * length);
    };
    const Point start{first(camera.viewport.x + shift.x, region.x, size.x),
                      first(camera.viewport.y + shift.y, region.y, size.y)};
    const Cell last{static_cast<int>((region.right() - start.x) / size.x),
                    static_cast<int>((region.bottom() - start.y) / size.y)};
    Area{{0, 0}, last}.each(
        [&](Cell copy) { draw(Rect{start.x + (copy.x * size.x), start.y + (copy.y * size.y), size.x, size.y}); });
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
                    tile == Tile::plank && info(barn_tile(map, cell + end)).shape_in(View::side) == engine::Shape::open;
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
    constexpr int first_column = 5;
    constexpr int spacing = 9;
    constexpr int height = 4;
    if (cell.x % spacing != first_column || cell.y + height >= map.height() || is_wall(map, cell + Direction::up) ||
        map.at_or(cell, Tile::wall) != Tile::road)
        return false;
    for (int below = 1; below < height; ++below) {
        if (info(map[cell + Cell{0, below}]).shape_in(View::side) != engine::Shape::open) return false;
    }
    return info(map[cell + Cell{0, height}]).shape_in(View::side) != engine::Shape::open;
}

void draw_backdrop(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr double wall_pace = 0.4;
    constexpr double bunting_tiles = 4;
    constexpr double bunting_pace = 0.7;
    constexpr double bunting_drop = 1.9;
    constexpr Colour bunting_tint = Colour::hex(0xB8A8B0);
    constexpr int dust_zoom = 3;
    constexpr int glow_from_below = 12;
    if (canvas.comfort().high_contrast) {
        canvas.fill(region, palette::kPitch);
    } else {
        // Outside play it is fixed to the map, which is looked at like a picture.
        const bool has_depth = art.world != nullptr && !canvas.comfort().reduced_motion;
        const char* const material = material_of(art.theme);
        repeat(camera, region, art.map, kWallTiles * camera.tile, has_depth ? wall_pace : 1, [&](const Rect& place) {
            canvas.picture(fmt::format("far wall {} {}", material, art.night), place, [&](int width, int height) {
                return far_wall(canvas.graphics(), material, art.night, width, height);
            });
        });
        if (art.theme != Theme::cellar) {
            repeat(camera, region, art.map, Point{bunting_tiles, kWallTiles.y} * camera.tile,
                   has_depth ? bunting_pace : 1, [&](Rect place) {
                       place.cut_top(camera.tile * bunting_drop);
                       canvas.sprite("bunting", place.cut_top(camera.tile), bunting_tint);
                   });
        }
        for (const Direction end : {Direction::left, Direction::right})
            draw_ropes(canvas, camera, region, art.map, end);
        if (camera.tile >= dust_zoom * kLeastArtTile) draw_dust(canvas, camera, region, has_depth ? art.seconds : 0);
    }
    const Area near = camera.cells_in(region, 2);
    Area{near.first, near.last + Cell{0, glow_from_below}}.within(art.map.area()).each([&](Cell cell) {
        if (has_lantern(art.map, cell)) draw_lantern(canvas, camera, art, cell);
    });
}

}  // namespace granary
