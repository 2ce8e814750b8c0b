#include "game/view/side/terrain.hpp"

#include <fmt/format.h>

#include "game/view/daylight.hpp"
#include "game/view/opaque_sprite.hpp"
#include "game/view/side/secrets.hpp"
#include "game/view/side/side_art.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr int kFillTiles = 4;  // along a side of its drawing

/// An overlay reaches a quarter of a tile past its cell on every side.
Rect overlay_on(const Rect& cell, int rows = 1) {
    constexpr double overhang = 0.25;
    return Rect{cell.x, cell.y, cell.w, cell.h * rows}.inset(-cell.w * overhang);
}

std::string slope_sprite(const TerrainLook& terrain, Tile slope) {
    return fmt::format("{}-slope-{}", terrain.turf, slope == Tile::rising ? "up" : "down");
}

class TerrainArt {
public:
    TerrainArt(const Canvas& canvas, const Camera& camera, const MapArt& art)
        : canvas_(canvas),
          camera_(camera),
          art_(art),
          terrain_(look_of(art.theme).terrain),
          side_(static_cast<int>(camera.tile)) {}

    bool is_solid(Cell cell) const { return looks_solid(art_, cell); }

    engine::Piece fill_piece(Cell cell) const {
        const auto within = [this](int tile) {
            return (tile - (kFillTiles * engine::floor_div(tile, kFillTiles))) * side_;
        };
        const std::string_view fill = fill_of(cell);
        const engine::Texture& sheet = canvas_.graphics().cached(fmt::format("fill {} {}", fill, side_), [&] {
            return opaque_sprite(canvas_.graphics(), fmt::format("{}-inside", fill), kFillTiles * side_);
        });
        const SDL_Rect place = canvas_.pixels(camera_.rect_of(cell));
        return {&sheet, {within(cell.x), within(cell.y)}, {place.x, place.y}};
    }

    void draw_edges(Cell cell) const {
        constexpr int one_decal_in = 16;
        constexpr int one_window_in = 4;
        constexpr int decals = 3;
        const std::string_view fill = fill_of(cell);
        const Rect place = camera_.rect_of(cell);
        bool is_inside = !is_bare(cell, Direction::up);
        for (const auto& [side, name] : {std::pair(Direction::left, "left"), std::pair(Direction::right, "right"),
                                         std::pair(Direction::down, "bottom")}) {
            if (!is_bare(cell, side)) continue;
            canvas_.sprite(fmt::format("{}-edge-{}", fill, name), overlay_on(place));
            is_inside = false;
        }
        if (fill != terrain_.fill && !is_deep(cell + Direction::up)) {
            canvas_.sprite("roof-eave", overlay_on(place));
        } else if (engine::Random dice = dice_at(cell);
                   is_inside && is_solid(cell + Direction::up) &&
                   dice.below(fill == terrain_.fill ? one_decal_in : one_window_in) == 0) {
            canvas_.sprite(fmt::format("{}-decal-{}", fill, dice.between(1, decals)), place);
        }
    }

    void draw_top(Cell cell) const {
        const Rect place = overlay_on(camera_.rect_of(cell));
        const bool ends_left = is_bare(cell, Direction::left);
        const bool ends_right = is_bare(cell, Direction::right);
        const auto draw = [&](std::string_view part) {
            canvas_.sprite(fmt::format("{}-{}", terrain_.turf, part), place);
        };
        if (ends_left && ends_right) {
            canvas_.clipped(place.column(0, 2, 0), [&] { draw("corner-left"); });
            canvas_.clipped(place.column(1, 2, 0), [&] { draw("corner-right"); });
        } else {
            draw(ends_left                     ? "corner-left"
                 : ends_right                  ? "corner-right"
                 : dice_at(cell).below(2) == 0 ? "top-1"
                                               : "top-2");
        }
    }

    void draw_growth(Cell cell) const {
        constexpr int kinds = 4;
        constexpr int one_plant_in = 3;
        constexpr int one_chimney_in = 7;
        engine::Random dice = dice_at(cell, 1);
        if (seen_tile(art_, cell + Direction::up) == Tile::road && !is_in_tunnel(cell + Direction::up) &&
            dice.below(terrain_.deep_fill.empty() ? one_plant_in : one_chimney_in) == 0)
            canvas_.sprite(fmt::format("{}-growth-{}", terrain_.turf, dice.between(1, kinds)),
                           camera_.rect_of(cell + Direction::up));
    }

    /// With ground close above and below.
    bool is_in_tunnel(Cell cell) const {
        constexpr int highest = 4;
        int height = 1;
        for (const int step : {-1, 1}) {
            for (Cell near = cell + Cell{0, step}; height <= highest && !is_solid(near); near.y += step) ++height;
        }
        return height <= highest;
    }

    /// Under a roof that is part of the ground, and no mere stepping stone.
    bool is_in_cave(Cell cell, int ground) const {
        constexpr int highest = 8;
        if (cell.y < ground) return false;
        Cell roof = cell + Direction::up;
        while (roof.y > cell.y - highest && !is_solid(roof)) --roof.y;
        const auto is_roofed = [&](int across) { return is_solid(roof + Cell{across, 0}); };
        const bool is_wide = (is_roofed(-1) && (is_roofed(-2) || is_roofed(1))) || (is_roofed(1) && is_roofed(2));
        return is_roofed(0) && is_wide && (roof.y >= ground || is_in_tunnel(cell));
    }

    bool is_bare(Cell cell, Direction side) const {
        const Tile tile = seen_tile(art_, cell + side);
        return !is_solid(cell + side) && !is_slope(tile) && (side != Direction::up || !is_masonry(tile));
    }

private:
    /// Below the roof. The eave runs level, since the whole row nearby must be covered.
    bool is_deep(Cell cell) const {
        constexpr int reach = 12;
        if (terrain_.deep_fill.empty() || !is_solid(cell)) return false;
        for (const int step : {-1, 1}) {
            for (Cell near = cell; std::abs(near.x - cell.x) <= reach && is_solid(near); near.x += step) {
                if (!is_solid(near + Direction::up)) return false;
            }
        }
        return true;
    }
    std::string_view fill_of(Cell cell) const { return is_deep(cell) ? terrain_.deep_fill : terrain_.fill; }

    const Canvas& canvas_;
    const Camera& camera_;
    const MapArt& art_;
    const TerrainLook& terrain_;
    int side_;
};

}  // namespace

int ground_row(const Map& map) {
    constexpr int samples = 15;
    constexpr int thickest = 40;
    std::vector<int> rows;
    for (int sample = 0; sample < samples; ++sample) {
        Cell cell{map.width() * sample / samples, map.height()};
        while (cell.y > std::max(0, map.height() - thickest) && is_wall(map, cell + Direction::up)) --cell.y;
        if (cell.y < map.height()) rows.push_back(cell.y);
    }
    std::sort(rows.begin(), rows.end());
    return rows.empty() ? map.height() : rows[rows.size() / 2];
}

void draw_terrain(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr Colour cave = Colour::hex(0x585060);
    const TerrainArt terrain(canvas, camera, art);
    const Area cells = camera.cells_in(region);
    const int ground = ground_row(art);
    std::vector<engine::Piece> row;
    cells.each([&](Cell cell) {
        if (terrain.is_solid(cell)) {
            row.push_back(terrain.fill_piece(cell));
        } else if ((art.secrets != nullptr && art.secrets->holds(cell)) || terrain.is_in_cave(cell, ground)) {
            draw_terrain_fill(canvas, camera, art, cell, cave);
        }
        if (cell.x == cells.last.x) canvas.tile_row(std::exchange(row, {}), static_cast<int>(camera.tile));
    });
    const Area near = camera.cells_in(region, 1);
    near.each([&](Cell cell) {
        if (terrain.is_solid(cell)) terrain.draw_edges(cell);
    });
    near.each([&](Cell cell) {
        if (!terrain.is_solid(cell) || !terrain.is_bare(cell, Direction::up)) return;
        if (!canvas.comfort().high_contrast) terrain.draw_growth(cell);
        terrain.draw_top(cell);
    });
    near.each([&](Cell cell) {
        if (const Tile tile = seen_tile(art, cell); is_slope(tile) && !is_hidden(art, cell))
            canvas.sprite(slope_sprite(look_of(art.theme).terrain, tile), overlay_on(camera.rect_of(cell), 2));
    });
}

void draw_terrain_fill(const Canvas& canvas, const Camera& camera, const MapArt& art, Cell cell, Colour tint) {
    const engine::Piece piece = TerrainArt(canvas, camera, art).fill_piece(cell);
    canvas.clipped(camera.rect_of(cell), [&] {
        canvas.texture(*piece.sheet, {1.0 * piece.to.x - piece.from.x, 1.0 * piece.to.y - piece.from.y}, tint);
    });
}

void draw_terrain_sample(const Canvas& canvas, const Rect& rect, Tile tile, Theme theme) {
    const TerrainLook& terrain = look_of(theme).terrain;
    canvas.clipped(rect, [&] {
        if (tile == Tile::wall) {
            canvas.sprite(fmt::format("{}-inside", terrain.fill),
                          {rect.x, rect.y, kFillTiles * rect.w, kFillTiles * rect.h});
            canvas.sprite(fmt::format("{}-top-1", terrain.turf), overlay_on(rect));
        } else if (is_slope(tile)) {
            canvas.sprite(slope_sprite(terrain, tile), overlay_on(rect, 2));
        } else {
            canvas.fill(rect, Daylight::at(look_of(theme).first_hour).sky);
        }
    });
}

}  // namespace granary
