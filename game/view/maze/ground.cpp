#include "game/view/maze/ground.hpp"

#include <fmt/format.h>

#include "game/view/map_window.hpp"
#include "game/view/maze/autotile.hpp"

namespace granary {
namespace {

using autotile::kSheetSide;

/// The wall pieces already laid over the floor, so that a frame is made of opaque copies alone.
Image ground_sheet(const engine::Graphics& graphics, Theme theme, int tile) {
    const int side = kSheetSide * tile;
    Image sheet(side, side, Image::Alpha::opaque);
    const Image floor = graphics.load_sprite("floor-" + keyword(theme), tile, tile);
    Area{{0, 0}, {kSheetSide, kSheetSide}}.each(
        [&](Cell cell) { sheet.draw(floor, (cell.x * tile) - ((tile + 1) / 2), (cell.y * tile) - ((tile + 1) / 2)); });
    sheet.draw(graphics.load_sprite("wall-" + keyword(theme), side, side), 0, 0);
    return sheet;
}

}  // namespace

std::string_view decal_at(const Map& map, const ThemeLook& look, Cell cell) {
    constexpr int rarer_outside = 3;
    constexpr int one_wall_in = 7;
    constexpr int one_floor_in = 9;
    engine::Random random = dice_at(cell);
    if (!is_wall(map, cell))
        return map[cell] == Tile::road && random.below(one_floor_in) == 0 ? pick(look.floor_decals, random) : "";
    const std::string_view decal = pick(look.wall_decals, random);
    return random.below(map.contains(cell) ? one_wall_in : rarer_outside * one_wall_in) == 0 ? decal : "";
}

Image wall_texture(const engine::Graphics& graphics, Theme theme, int side) {
    Image texture(side, side, Image::Alpha::opaque);
    texture.draw(graphics.load_sprite("wall-" + keyword(theme), kSheetSide * side, kSheetSide * side),
                 -autotile::kFull.x * side, -autotile::kFull.y * side);
    return texture;
}

void draw_puddles(const Canvas& canvas, const Camera& camera, const Area& cells, const Map& map, const Puddle& puddle) {
    Area{cells.first, cells.last + Cell{1, 1}}.each([&](Cell corner) {
        const Cell in_sheet = autotile::piece_at(corner, [&](Cell cell) { return puddle.covers(map, cell); });
        if (in_sheet == autotile::kEmpty) return;
        const double half = std::floor(camera.tile / 2);
        const Rect place = camera.rect_of(corner).moved({-half, -half});
        canvas.clipped(place, [&] {
            canvas.sprite(puddle.sheet, {place.x - (in_sheet.x * place.w), place.y - (in_sheet.y * place.h),
                                         kSheetSide * place.w, kSheetSide * place.h});
        });
    });
}

void draw_ground(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    const Map& map = art.map;
    const Theme theme = art.theme;
    constexpr int least_tile_for_decals = 20;
    if (canvas.comfort().high_contrast) {
        canvas.fill(region, palette::kPitch);
        shade_cells(canvas, {region, camera.tile, camera.to_place(region.centre())}, map.area(), Colour{},
                    [&art](Cell cell) { return !art.looks_like_wall(cell); });
        return;
    }
    engine::Graphics& graphics = canvas.graphics();
    const auto tile = static_cast<int>(camera.tile);
    const engine::Texture& sheet = graphics.cached(fmt::format("ground {} {}", keyword(theme), tile),
                                                   [&] { return ground_sheet(graphics, theme, tile); });
    const SDL_Point origin{static_cast<int>(camera.origin().x) - (tile / 2),
                           static_cast<int>(camera.origin().y) - (tile / 2)};
    const Area cells = camera.cells_in(region);
    std::vector<engine::Piece> row;
    Area{cells.first, cells.last + Cell{1, 1}}.each([&](Cell corner) {
        const Cell piece = autotile::piece_at(corner, [&art](Cell cell) { return art.looks_like_wall(cell); });
        row.push_back(
            {&sheet, {piece.x * tile, piece.y * tile}, {origin.x + (corner.x * tile), origin.y + (corner.y * tile)}});
        if (corner.x > cells.last.x) canvas.tile_row(std::exchange(row, {}), tile);
    });
    if (tile < least_tile_for_decals) return;

    cells.each([&](Cell cell) {
        if (const std::string_view decal = decal_at(map, look_of(theme), cell); !decal.empty())
            canvas.sprite(decal, camera.rect_of(cell));
    });
}

}  // namespace granary
