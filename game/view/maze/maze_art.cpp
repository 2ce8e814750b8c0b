#include "game/view/maze/maze_art.hpp"

#include <fmt/format.h>

#include "game/view/granary_art.hpp"
#include "game/view/maze/ground.hpp"
#include "game/view/maze/landscape_art.hpp"
#include "game/view/maze/piece_art.hpp"
#include "game/view/object_art.hpp"
#include "game/world/maze/maze.hpp"

namespace granary {
namespace {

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
        canvas.sprite(trap_sprite(*art.world, cell), place);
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
    if (shows_landscape(canvas, camera, art)) {
        draw_landscape(canvas, camera, region, art);
    } else {
        draw_ground(canvas, camera, region, art);
        for (const Puddle& puddle : kPuddles) draw_puddles(canvas, camera, near, art.map, puddle);
        draw_decor(canvas, camera, region, art);
    }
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

void draw_shadow(const Canvas& canvas, const Rect& body, const MapArt& art) {
    constexpr double width = 0.52;
    constexpr double most_growth = 0.5;
    constexpr double height = 0.17;
    constexpr double drop = 0.39;
    constexpr double opacity = 0.22;
    Rect shadow = body.centred(body.w * width, body.h * height).moved({0, body.h * drop});
    shadow.w += body.w * most_growth * art.hour.value_or(0);
    canvas.rounded(shadow, body.h, palette::kNight.faded(opacity));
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

const char* trap_sprite(const World& world, Cell cell) {
    constexpr std::array sprites{"trap-open", "trap-warn", "trap-shut"};
    return sprites[static_cast<std::size_t>(trap_beat(world.has_sack(cell) ? 0 : world.ticks))];
}

}  // namespace granary
