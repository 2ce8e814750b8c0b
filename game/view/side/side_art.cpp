#include "game/view/side/side_art.hpp"

#include <fmt/format.h>

#include "game/view/actor_look.hpp"
#include "game/view/daylight.hpp"
#include "game/view/granary_art.hpp"
#include "game/view/object_art.hpp"
#include "game/view/side/lift_art.hpp"
#include "game/view/side/moving_parts.hpp"
#include "game/view/side/room.hpp"
#include "game/view/side/terrain.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

class SideArt {
public:
    SideArt(const Canvas& canvas, const Camera& camera, const MapArt& art)
        : canvas_(canvas), camera_(camera), art_(art), look_(look_of(art.theme)) {}

    void draw_ground(Cell cell) const {
        const Tile tile = at(cell);
        if (tile == Tile::wall || is_hidden(art_, cell)) return;
        const bool is_indoors = !look_.is_outdoors();
        if (is_slope(tile)) {
            if (is_indoors)
                canvas_.sprite(fmt::format("slope-{}", look_.indoors.material), camera_.rect_of(cell), {},
                               tile == Tile::falling);
        } else if (const int depth = pit_depth(cell); depth > 0 && cell.y >= art_.map.height() - depth) {
            draw_pit(cell, depth);
        } else if (is_indoors && tile == Tile::road && at(cell + Direction::down) == Tile::wall &&
                   !canvas_.comfort().high_contrast) {
            draw_scenery(cell);
        }
    }

    void draw_thing(Cell cell) const {
        constexpr double glow_margin = 0.35;
        constexpr double flag_tiles = 1.4;
        constexpr double open_door_opacity = 0.22;
        if (at(cell) == Tile::false_wall) draw_hint(cell);
        if (art_.map[cell] == Tile::road || at(cell) == Tile::false_wall || is_hidden(art_, cell) ||
            draw_moving_part(canvas_, camera_, art_, cell))
            return;
        const TileInfo& tile = info(art_.tile_at(cell));
        const std::string_view sprite = tile.sprite_in(View::side);
        const Rect place = camera_.rect_of(cell);
        const Point feet{cell.x + 0.5, cell.y + 1.0};
        if (tile.tile == Tile::wall && at(cell) == Tile::grain_box) canvas_.sprite("grain-box-empty", place);
        if (sprite.empty() || (tile.role == Role::creature && has_creature_object(art_, cell))) return;
        if (tile.tile == Tile::granary) {
            draw_granary(canvas_, camera_, art_, cell);
        } else if (tile.tile == Tile::tom) {
            const ActorLook look = look_of({{}, Tom{}}, Direction::right, 0);
            canvas_.sprite(look.sprite, standing_rect(camera_, feet, look.tiles.x, look.tiles.y));
        } else if (tile.tile == Tile::mouse) {
            canvas_.sprite(sprite, standing_rect(camera_, feet, kSideMouseTiles, kSideMouseTiles));
        } else if (tile.role == Role::pickup) {
            if (tile.tile != Tile::grain) canvas_.sprite("glow", place.inset(-place.w * glow_margin));
            const bool grows_there = tile.tile == Tile::mushroom || tile.tile == Tile::fire_flower;
            canvas_.sprite(sprite, place.moved({0, grows_there ? 0 : art_.bob(cell) * place.h}));
        } else if (tile.tile == Tile::checkpoint) {
            canvas_.sprite(art_.world != nullptr && art_.world->runner.checkpoint == cell ? "checkpoint-on" : sprite,
                           standing_rect(camera_, feet, flag_tiles, flag_tiles));
        } else {
            if (tile.role == Role::creature) canvas_.sprite("halo", place.inset(-place.w * kAuraMargin));
            canvas_.sprite(sprite, place, Colour{}.faded(art_.is_open_door(tile.tile) ? open_door_opacity : 1));
            if (tile.tile == Tile::ladder && at(cell + Direction::up) != Tile::ladder &&
                at(cell + Direction::up) != Tile::wall)
                canvas_.sprite("plank", place);
        }
    }

private:
    Tile at(Cell cell) const { return side_tile(art_.map, cell); }
    bool is_bank(Cell cell) const { return is_masonry(at(cell)); }

    /// In play, only where the wall can be entered.
    void draw_hint(Cell cell) const {
        const auto is_open = [&](Direction side) { return !is_bank(cell + side) && !is_hidden(art_, cell + side); };
        if (art_.world == nullptr ||
            (is_hidden(art_, cell) && std::any_of(kDirections.begin(), kDirections.end(), is_open)))
            canvas_.sprite("side-false-hint", camera_.rect_of(cell));
    }

    /// The rows at the bottom of a column that darken: as many as its lower bank is thick, or none over ground.
    /// A cell too high to be among them is spared the search for the banks.
    int pit_depth(Cell cell) const {
        constexpr int deepest = 4;
        constexpr int widest = 16;
        const int bottom = art_.map.height() - 1;
        if (cell.y <= bottom - deepest) return 0;
        const int x = cell.x;
        int depth = 0;
        while (depth < deepest && !is_bank({x, bottom - depth}) && !is_slope(at({x, bottom - depth}))) ++depth;
        if (depth == 0) return 0;
        for (const int step : {-1, 1}) {
            int bank = x;
            while (std::abs(bank - x) < widest && !is_bank({bank, bottom})) bank += step;
            int thickness = 1;
            while (thickness < depth && is_bank({bank, bottom - thickness})) ++thickness;
            depth = thickness;
        }
        return depth;
    }

    void draw_pit(Cell cell, int depth) const {
        constexpr Colour abyss = Colour::hex(0x0E0A14);
        constexpr int bands = 8;
        const int rows_above = cell.y - (art_.map.height() - depth);
        Rect rest = camera_.rect_of(cell);
        for (int band = 1; band <= bands; ++band) {
            const double way_down = std::min(1.0, (rows_above + (1.0 * band / bands)) / depth);
            canvas_.fill(rest.cut_top(camera_.tile / bands), abyss.faded(way_down * (2 - way_down)));
        }
    }

    void draw_scenery(Cell cell) const {
        constexpr int faces = 26;
        constexpr int tuft_faces = 3;
        constexpr Colour straw_tint = Colour::hex(0xD8C8B0);
        const int roll = dice_at(cell).below(faces);
        if (roll < tuft_faces && look_.indoors.has_straw)
            canvas_.sprite("straw-tuft", camera_.rect_of(cell), straw_tint);
    }

    const Canvas& canvas_;
    const Camera& camera_;
    const MapArt& art_;
    const ThemeLook& look_;
};

}  // namespace

void draw_side_level(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr double light_on_ground = 0.55;
    const Rect open = above_solid_ground(camera, region, art.map);
    canvas.clipped(open, [&] { draw_backdrop(canvas, camera, open, art); });
    draw_decor(canvas, camera, region, art);
    const SideArt tiles(canvas, camera, art);
    camera.cells_in(region).each([&](Cell cell) { tiles.draw_ground(cell); });
    look_of(art.theme).is_outdoors() ? draw_terrain(canvas, camera, region, art)
                                     : draw_blocks(canvas, camera, region, art);
    if (art.hour && !look_of(art.theme).is_underground) canvas.light(region, tints_at(*art.hour, light_on_ground));
    draw_lifts(canvas, camera, region, art);
    if (art.world == nullptr) draw_thin_walls(canvas, camera, region, art);
    camera.cells_in(region, 2).within(art.map.area()).each([&](Cell cell) { tiles.draw_thing(cell); });
}

void draw_side_sample(const Canvas& canvas, const Rect& rect, Tile tile, Theme theme) {
    const char* const material = look_of(theme).indoors.material;
    if (tile == Tile::road && canvas.comfort().high_contrast) {
        canvas.fill(rect, palette::kPitch);
    } else if (look_of(theme).is_outdoors()) {
        draw_terrain_sample(canvas, rect, tile, theme);
    } else if (tile == Tile::wall) {
        canvas.sprite(fmt::format("block-{}-1", material), rect);
        canvas.sprite(fmt::format("cap-{}", material), rect);
    } else {
        canvas.sprite(is_slope(tile) ? fmt::format("slope-{}", material) : fmt::format("{}-wall", room_of({}, theme)),
                      rect, {}, tile == Tile::falling);
    }
}

Rect standing_rect(const Camera& camera, Point feet, double tiles_wide, double tiles_high) {
    return Rect::around(camera.to_pixels(feet - Point{0, tiles_high / 2}), tiles_wide * camera.tile,
                        tiles_high * camera.tile);
}

}  // namespace granary
