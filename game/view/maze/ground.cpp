#include "game/view/maze/ground.hpp"

#include <fmt/format.h>

#include "game/view/map_window.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr int kSheetSide = 4;

/// Which piece of a wall sheet sits on a grid corner, by the walls round it: NW + 2 NE + 4 SW + 8 SE.
constexpr std::array kPieceByMask{15, 14, 11, 8, 3, 10, 13, 6, 12, 7, 0, 9, 2, 1, 4, 5};

template <class IsCovered>
int piece_at(Cell corner, const IsCovered& is_covered) {
    constexpr unsigned south_west = 4;
    constexpr unsigned south_east = 8;
    const auto has = [&](int x, int y) { return is_covered(corner - Cell{x, y}) ? 1U : 0U; };
    return kPieceByMask[has(1, 1) + (2 * has(0, 1)) + (south_west * has(1, 0)) + (south_east * has(0, 0))];
}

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

void draw_decal(const Canvas& canvas, const Camera& camera, const Map& map, const ThemeLook& look, Cell cell) {
    constexpr int rarer_outside = 3;
    constexpr int one_wall_in = 7;
    constexpr int one_floor_in = 9;
    engine::Random random = dice_at(cell);
    if (is_wall(map, cell)) {
        const auto decal = look.wall_decals[random.next() % look.wall_decals.size()];
        if (random.below(map.contains(cell) ? one_wall_in : rarer_outside * one_wall_in) == 0)
            canvas.sprite(decal, camera.rect_of(cell));
    } else if (map[cell] == Tile::road && random.below(one_floor_in) == 0) {
        canvas.sprite(look.floor_decals[random.next() % look.floor_decals.size()], camera.rect_of(cell));
    }
}

}  // namespace

Image wall_texture(const engine::Graphics& graphics, Theme theme, int side) {
    const int piece = kPieceByMask.back();
    Image texture(side, side, Image::Alpha::opaque);
    texture.draw(graphics.load_sprite("wall-" + keyword(theme), kSheetSide * side, kSheetSide * side),
                 -(piece % kSheetSide) * side, -(piece / kSheetSide) * side);
    return texture;
}

void draw_patches(const Canvas& canvas, const Camera& camera, const Area& cells, std::string_view sheet,
                  const std::function<bool(Cell)>& is_covered) {
    Area{cells.first, cells.last + Cell{1, 1}}.each([&](Cell corner) {
        const int piece = piece_at(corner, is_covered);
        if (piece == kPieceByMask.front()) return;
        const double half = std::floor(camera.tile / 2);
        const Rect place = camera.rect_of(corner).moved({-half, -half});
        const Cell in_sheet{piece % kSheetSide, piece / kSheetSide};
        canvas.clipped(place, [&] {
            canvas.sprite(sheet, {place.x - (in_sheet.x * place.w), place.y - (in_sheet.y * place.h),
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
        const int piece = piece_at(corner, [&art](Cell cell) { return art.looks_like_wall(cell); });
        row.push_back({&sheet,
                       {piece % kSheetSide * tile, piece / kSheetSide * tile},
                       {origin.x + (corner.x * tile), origin.y + (corner.y * tile)}});
        if (corner.x > cells.last.x) canvas.tile_row(std::exchange(row, {}), tile);
    });
    if (tile < least_tile_for_decals) return;

    cells.each([&](Cell cell) { draw_decal(canvas, camera, map, look_of(theme), cell); });
}

}  // namespace granary
