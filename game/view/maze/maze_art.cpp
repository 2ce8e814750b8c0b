#include "game/view/maze/maze_art.hpp"

#include <fmt/format.h>

#include "game/view/maze/ground.hpp"
#include "game/view/maze/piece_art.hpp"
#include "game/view/object_art.hpp"
#include "game/world/maze/maze.hpp"

namespace granary {
namespace {

/// Three tiles wide in a clearing; elsewhere it shrinks, so that it never hides a road.
void draw_granary(const Canvas& canvas, const Camera& camera, const MapArt& art, Cell cell) {
    const Map& map = art.map;
    constexpr double large_tiles = 2.8;
    constexpr double small_tiles = 1.35;
    constexpr double glow = 1.3;
    constexpr double large_lift = 0.17;
    constexpr double small_lift = 0.08;
    constexpr double need_lift = 0.09;
    // In a puzzle, the tiles round it are in use.
    bool in_clearing = art.world == nullptr ? art.need == Need{} : !art.world->stage->has_step_rules;
    Area{cell - Cell{1, 1}, cell + Cell{1, 1}}.each(
        [&](Cell near) { in_clearing = in_clearing && (near == cell || map.at_or(near, Tile::wall) == Tile::road); });
    const Point centre = camera.to_pixels(engine::centre_of(cell));
    const double side = camera.tile * (in_clearing ? large_tiles : small_tiles);
    const Need need = need_left(art);
    if (need == Need{}) canvas.sprite("glow", Rect::around(centre, side * glow, side * glow));
    const Rect place = Rect::around(centre - Point{0, side * (in_clearing ? large_lift : small_lift)}, side, side);
    canvas.sprite(need == Need{} ? "granary" : "granary-shut", place);
    draw_need(canvas, place.centre() - Point{0, side * need_lift}, camera.tile, need);
}

void draw_pickup(const Canvas& canvas, const Rect& place, std::string_view sprite, double lift) {
    constexpr double shadow_width = 0.28;
    constexpr double shadow_height = 0.11;
    constexpr double shadow_drop = 0.26;
    constexpr double shadow_opacity = 0.2;
    canvas.rounded(place.centred(place.w * shadow_width, place.h * shadow_height).moved({0, place.h * shadow_drop}),
                   place.h, palette::kInk.faded(shadow_opacity));
    canvas.sprite(sprite, place.moved({0, -lift * place.h}));
}

void draw_thing(const Canvas& canvas, const Camera& camera, const MapArt& art, Cell cell) {
    constexpr double hover = 0.08;
    constexpr double open_door_margin = 0.16;
    constexpr double open_door_opacity = 0.3;
    constexpr double gate_overhang = 0.25;
    const TileInfo& tile = info(art.tile_at(cell));
    const Rect place = camera.rect_of(cell);
    if (tile.tile == Tile::granary) {
        draw_granary(canvas, camera, art, cell);
    } else if (is_barrier(tile.tile) || tile.tile == Tile::lever) {
        canvas.sprite(piece_sprite(art, cell, true),
                      is_gate(tile.tile)
                          ? Rect{place.x, place.y - (place.h * gate_overhang), place.w, place.h * (1 + gate_overhang)}
                          : place);
    } else if (tile.tile == Tile::mouse || tile.role == Role::creature) {
        if (!has_creature_object(art, cell)) canvas.sprite(tile.sprite, mouse_rect(camera, engine::centre_of(cell)));
    } else if (tile.role == Role::pickup) {
        draw_pickup(canvas, place, tile.sprite, hover + art.bob(cell));
    } else if (tile.tile == Tile::trap && art.world != nullptr) {
        canvas.sprite(trap_sprite(art.world->has_sack(cell) ? 0 : art.world->ticks), place);
    } else if (art.is_open_door(tile.tile)) {
        canvas.sprite(tile.sprite, place.inset(place.w * open_door_margin), Colour{}.faded(open_door_opacity));
    } else if (!tile.sprite.empty()) {
        canvas.sprite(tile.sprite, place);
        if (is_burrow(tile.tile)) draw_burrow_digit(canvas, place, tile.tile);
    }
}

}  // namespace

void draw_maze(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art,
               const OnGround& on_ground) {
    const Area near = camera.cells_in(region, 2).within(art.map.area());
    draw_ground(canvas, camera, region, art);
    near.each([&](Cell cell) {
        if (art.map[cell] == Tile::mud) draw_thing(canvas, camera, art, cell);
    });
    const bool has_pieces = art.world == nullptr || art.world->stage->has_step_rules;
    if (has_pieces) draw_flat_pieces(canvas, camera, near, art);
    if (on_ground) on_ground();
    near.each([&](Cell cell) {
        const TileInfo& tile = info(art.map[cell]);
        const bool lies_flat = tile.tile != Tile::false_wall && (tile.group == "ground" || is_plate(tile.tile));
        if (!tile.sprite.empty() && !lies_flat) draw_thing(canvas, camera, art, cell);
    });
    if (has_pieces && art.world != nullptr) draw_loose_pieces(canvas, camera, near, art);
}

void draw_burrow_digit(const Canvas& canvas, const Rect& tile, Tile burrow) {
    constexpr double drop = 0.04;
    constexpr double size = 0.46;
    canvas.text(std::string(1, static_cast<char>(burrow)), tile.centre() + Point{0, tile.h * drop},
                {tile.h * size, palette::kCream, Align::centre});
}

Rect mouse_rect(const Camera& camera, Point place) {
    constexpr double lift = 0.17;
    constexpr double span = 1.25;
    return Rect::around(camera.to_pixels(place - Point{0, lift}), camera.tile * span, camera.tile * span);
}

const char* trap_sprite(int ticks) {
    constexpr std::array sprites{"trap-open", "trap-warn", "trap-shut"};
    return sprites[static_cast<std::size_t>(trap_beat(ticks))];
}

}  // namespace granary
