#include <fmt/format.h>

#include <cmath>

#include "game/view/side/secrets.hpp"
#include "game/view/side/side_art.hpp"
#include "game/view/side/terrain.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

/// All that decides how a wall tile looks.
struct BlockLook {
    const char* material;
    int variant;
    unsigned bare_sides;  ///< as input keys
    Tile above;           ///< a wall, a slope or road
    bool has_post;
    Colour edge;

    bool is_bare(Direction side) const { return (bare_sides & Input::key_of(side)) != 0; }
    std::string key(int side) const {
        return fmt::format("block {} {} {} {} {} {} {}", material, variant, bare_sides, static_cast<char>(above),
                           has_post, edge.r, side);
    }
};

BlockLook look_of_block(const MapArt& art, Cell cell, bool high_contrast) {
    constexpr int one_odd_block_in = 5;
    constexpr int tiles_between_posts = 4;
    const auto beside = [&](Direction side) {
        const Tile tile = side_tile(art.map, cell + side);
        const bool joins =
            looks_solid(art, cell + side) || (tile == Tile::false_wall && art.map.at_or(cell, Tile::wall) == tile);
        return joins || (side == Direction::up && is_masonry(tile)) ? Tile::wall : is_slope(tile) ? tile : Tile::road;
    };
    unsigned bare = 0;
    for (const Direction side : kDirections) bare |= beside(side) == Tile::road ? Input::key_of(side) : 0U;
    const bool is_lone = beside(Direction::up) != Tile::wall && beside(Direction::down) != Tile::wall;
    const IndoorLook& indoors = look_of(art.theme).indoors;
    return {.material = indoors.material,
            .variant = dice_at(cell).below(one_odd_block_in) == 0 ? 1 : 2,
            .bare_sides = bare,
            .above = beside(Direction::up),
            .has_post = indoors.has_posts && (cell.x - 2) % tiles_between_posts == 0 && !is_lone,
            .edge = high_contrast ? palette::kCream : palette::kInk};
}

/// Baked with its edges, so that it costs one opaque copy.
Image block_image(const engine::Graphics& graphics, const BlockLook& look, int side) {
    constexpr int lines_in_a_side = 24;
    const auto sprite = [&](const std::string& name) { return graphics.load_sprite(name, side, side); };
    Image block(side, side, Image::Alpha::opaque);
    block.draw(sprite(fmt::format("block-{}-{}", look.material, look.variant)), 0, 0);
    if (look.has_post) block.draw(sprite("post"), 0, 0);
    if (look.above != Tile::wall) {
        Image top =
            sprite(fmt::format(fmt::runtime(is_slope(look.above) ? "slope-{}-under" : "cap-{}"), look.material));
        if (look.above == Tile::falling) top.mirror();
        block.draw(top, 0, 0);
        if (look.has_post) block.draw(sprite("post-head"), 0, 0);
    }
    const int line = std::max(1, side / lines_in_a_side);
    if (look.is_bare(Direction::left)) block.fill({0, 0, line, side}, look.edge);
    if (look.is_bare(Direction::right)) block.fill({side - line, 0, line, side}, look.edge);
    if (look.is_bare(Direction::down)) block.fill({0, side - line, side, line}, look.edge);
    return block;
}

const engine::Texture& block_texture(const Canvas& canvas, const MapArt& art, Cell cell, int side) {
    const BlockLook look = look_of_block(art, cell, canvas.comfort().high_contrast);
    return canvas.graphics().cached(look.key(side), [&] { return block_image(canvas.graphics(), look, side); });
}

}  // namespace

Tile seen_tile(const MapArt& art, Cell cell) {
    if (art.map.contains(cell) || !look_of(art.theme).is_outdoors()) return side_tile(art.map, cell);
    return art.map[art.map.area().nearest(cell)] == Tile::wall ? Tile::wall : Tile::road;
}

bool looks_solid(const MapArt& art, Cell cell) {
    return seen_tile(art, cell) == Tile::wall || is_hidden(art, {cell.x, std::min(cell.y, art.map.height() - 1)});
}

bool is_hidden(const MapArt& art, Cell cell) {
    if (art.secrets != nullptr) return art.secrets->hides(cell);
    return art.view == View::side && art.world != nullptr && art.world->tile_at(cell) == Tile::false_wall;
}

void draw_thin_walls(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr double out_of_play = 0.55;
    if (art.world != nullptr && (art.secrets == nullptr || art.world->stage->census[Tile::false_wall] == 0)) return;
    camera.cells_in(region).within(art.map.area()).each([&](Cell cell) {
        const double cover = art.world != nullptr                ? art.secrets->cover_of(cell)
                             : art.map[cell] == Tile::false_wall ? out_of_play
                                                                 : 0;
        if (cover == 0 || cover == 1) return;
        if (look_of(art.theme).is_outdoors()) {
            draw_terrain_fill(canvas, camera, art, cell, Colour{}.faded(cover));
            return;
        }
        const Rect place = camera.rect_of(cell);
        canvas.texture(block_texture(canvas, art, cell, static_cast<int>(std::ceil(camera.tile))), {place.x, place.y},
                       Colour{}.faded(cover));
    });
}

void draw_blocks(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    const auto side = static_cast<int>(std::ceil(camera.tile));
    const Area cells = camera.cells_in(region);
    std::vector<engine::Piece> row;
    cells.each([&](Cell cell) {
        if (looks_solid(art, cell)) {
            const SDL_Rect place = canvas.pixels(camera.rect_of(cell));
            row.push_back({&block_texture(canvas, art, cell, side), {}, {place.x, place.y}});
        }
        if (cell.x == cells.last.x) canvas.tile_row(std::exchange(row, {}), side);
    });
}

Rect above_solid_ground(const Camera& camera, Rect region, const Map& map) {
    const Area cells = camera.cells_in(region);
    int lowest_gap = cells.first.y - 1;
    cells.each([&](Cell cell) { lowest_gap = side_tile(map, cell) == Tile::wall ? lowest_gap : cell.y; });
    region.h = std::clamp(std::ceil(camera.rect_of(Cell{0, lowest_gap}).bottom()) - region.y, 0.0, region.h);
    return region;
}

}  // namespace granary
