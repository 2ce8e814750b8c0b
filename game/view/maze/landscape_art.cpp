#include "game/view/maze/landscape_art.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/view/cells.hpp"
#include "game/view/daylight.hpp"
#include "game/view/maze/autotile.hpp"
#include "game/view/maze/ground.hpp"
#include "game/view/maze/landscape.hpp"
#include "game/view/maze/shadow_mask.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr int kChunkSide = 256;    // in pixels
constexpr int kShadowLengths = 8;  // in a day

/// Paints one square of the landscape.
class ChunkPainter {
public:
    ChunkPainter(engine::Graphics& graphics, const MapArt& art, int tile, Cell chunk, int shadow_length)
        : graphics_(graphics),
          art_(art),
          look_(look_of(art.theme)),
          tile_(tile),
          corner_{chunk.x * kChunkSide, chunk.y * kChunkSide},
          cells_(cells_of(chunk, tile)),
          lateness_(1.0 * shadow_length / kShadowLengths),
          is_country_(cells_.width() + (2 * kMargin.x), cells_.height() + (2 * kMargin.y), 0) {
        is_country_.area().each(
            [&](Cell at) { is_country_[at] = art.landscape->is_country(at + cells_.first - kMargin) ? 1 : 0; });
    }

    static Area cells_of(Cell chunk, int tile) {
        return cells_touched(Rect{1.0 * chunk.x, 1.0 * chunk.y, 1, 1}.scaled(1.0 * kChunkSide / tile));
    }

    Image paint() {
        constexpr Area props_reach{{-7, -2}, {2, 4}};  // shadows come from the left, and crowns from below
        std::vector<Prop> props =
            art_.landscape->props_in({cells_.first + props_reach.first, cells_.last + props_reach.last});
        Area{cells_.first - kMargin, cells_.last}.within(art_.map.area()).each([&](Cell cell) {
            if (const auto lone = art_.landscape->lone_prop(cell)) props.push_back(*lone);
        });
        if (std::find(is_country_.tiles().begin(), is_country_.tiles().end(), 1) != is_country_.tiles().end())
            paint_country();
        paint_floor();
        for (const Puddle& puddle : kPuddles)
            paint_sheet(puddle.sheet, [&](Cell cell) { return puddle.covers(art_.map, cell); });
        const auto standing =
            std::partition_point(props.begin(), props.end(), [](const Prop& prop) { return prop.kind->lies_flat; });
        for (const Prop& prop : std::span(props.begin(), standing)) {
            if (!prop.is_authors) paint_prop(prop);
        }
        paint_shadows({standing, props.end()});
        paint_sheet("wall-" + keyword(art_.theme), [this](Cell cell) { return stands_as_wall(cell); });
        cells_.each([this](Cell cell) {
            const std::string_view decal =
                is_wall(art_.map, cell) && !stands_as_wall(cell) ? "" : decal_at(art_.map, look_, cell);
            if (!decal.empty()) image_.lay(graphics_.sprite_image(decal, tile_, tile_), pixel_of(cell));
        });
        for (const Prop& prop : props) {
            if (!prop.kind->lies_flat || prop.is_authors) paint_prop(prop);  // an author's pond may lie on a wall
        }
        return std::move(image_);
    }

private:
    static constexpr Cell kMargin{2, 2};

    bool is_country(Cell cell) const { return is_country_[cell - cells_.first + kMargin] != 0; }
    bool stands_as_wall(Cell cell) const {
        return art_.looks_like_wall(cell) && !is_country(cell) && !art_.landscape->lone_prop(cell);
    }
    int pixels(double tiles) const { return static_cast<int>(std::floor(tiles * tile_)); }
    SDL_Point pixel_of(Cell cell) const { return {(cell.x * tile_) - corner_.x, (cell.y * tile_) - corner_.y}; }
    SDL_Point pixel_of(Point place) const { return {pixels(place.x) - corner_.x, pixels(place.y) - corner_.y}; }
    Area corners() const { return {cells_.first, cells_.last + Cell{1, 1}}; }
    SDL_Point corner_of_piece(Cell corner) const {
        return {pixel_of(corner).x - (tile_ / 2), pixel_of(corner).y - (tile_ / 2)};
    }
    SDL_Rect part_of_sheet(Cell piece) const { return {piece.x * tile_, piece.y * tile_, tile_, tile_}; }

    const Image& sheet(std::string_view name) const {
        return graphics_.sprite_image(name, autotile::kSheetSide * tile_, autotile::kSheetSide * tile_);
    }
    const Image& image_of(const Prop& prop) const {
        return graphics_.sprite_image(prop.kind->sprite(), pixels(prop.place.w), pixels(prop.place.h),
                                      prop.is_mirrored);
    }

    /// A patch of other colour lies in each block of tiles, and tufts grow in ones to threes.
    void paint_country() {
        constexpr int block = autotile::kSheetSide;
        constexpr Point tuft_tiles{0.5, 0.44};
        constexpr int one_clump_in = 3;
        constexpr int largest_clump = 3;
        const Area blocks = blocks_over(cells_, block);
        blocks.each([&](Cell at) {
            image_.lay(sheet("country-" + keyword(art_.theme)), pixel_of(Cell{at.x * block, at.y * block}));
        });
        Area{blocks.first - Cell{1, 1}, blocks.last}.each([&](Cell at) {
            engine::Random dice = dice_at(at, ~art_.landscape->seed());
            const Image& patch =
                sheet(fmt::format("{}-{}", look_.country.patch, dice.below(2) == 0 ? "light" : "dark"));
            image_.lay(patch, pixel_of(Point{at.x + share_from(dice), at.y + share_from(dice)} * block));
        });
        Area{cells_.first - Cell{1, 1}, cells_.last}.each([&](Cell cell) {
            engine::Random dice = dice_at(cell, art_.landscape->seed() + 1);
            if (!is_country(cell) || dice.below(one_clump_in) != 0) return;
            const Image& tuft = graphics_.sprite_image(fmt::format("tuft-{}", pick(look_.country.tufts, dice)),
                                                       pixels(tuft_tiles.x), pixels(tuft_tiles.y));
            for (int count = dice.between(1, largest_clump); count > 0; --count)
                image_.lay(tuft, pixel_of(Point{cell.x + share_from(dice), cell.y + share_from(dice)}));
        });
    }

    /// It reaches half way under the walls.
    void paint_floor() {
        const std::string name = "floor-" + keyword(art_.theme);
        const std::array floors{&graphics_.sprite_image(name, tile_, tile_),
                                &graphics_.sprite_image(name + "-2", tile_, tile_)};
        const int half = tile_ / 2;
        corners().each([&](Cell corner) {
            if (autotile::piece_at(corner, [this](Cell cell) { return art_.looks_like_wall(cell); }) == autotile::kFull)
                return;
            Area{corner - Cell{1, 1}, corner}.each([&](Cell cell) {
                const Cell from{cell.x < corner.x ? tile_ - half : 0, cell.y < corner.y ? tile_ - half : 0};
                image_.lay(*floors[(cell.x + cell.y) % 2 == 0 ? 0 : 1], {from.x, from.y, tile_ - half, tile_ - half},
                           {pixel_of(cell).x + from.x, pixel_of(cell).y + from.y});
            });
        });
    }

    template <class IsCovered>
    void paint_sheet(std::string_view name, const IsCovered& is_covered) {
        corners().each([&](Cell corner) {
            if (const Cell piece = autotile::piece_at(corner, is_covered); piece != autotile::kEmpty)
                image_.lay(sheet(name), part_of_sheet(piece), corner_of_piece(corner));
        });
    }

    void paint_prop(const Prop& prop) {
        const SDL_Point at = pixel_of(prop.place.corner());
        if (at.x < kChunkSide && at.y < kChunkSide && at.x + pixels(prop.place.w) > 0 &&
            at.y + pixels(prop.place.h) > 0)
            image_.lay(image_of(prop), at, Colour{}.faded(prop.opacity));
    }

    void paint_shadows(std::span<const Prop> standing) {
        // At midday and at dusk: where a wall's falls, in tiles, and how far an upright thing's leans.
        constexpr std::array wall_falls{Point{0.12, 0.08}, Point{0.5, 0.24}};
        constexpr std::array leans{Point{0.25, 0.3}, Point{1.25, 0.56}};
        constexpr double roots = 0.12;  // a drawing's foot is about this far above its lower edge
        constexpr Colour shadow = Colour::hex(0xBEB8D8);
        const auto by_now = [this](const auto& ends) { return ends[0] + ((ends[1] - ends[0]) * lateness_); };
        const Point fall = by_now(wall_falls);
        ShadowMask mask(kChunkSide);
        Area{cells_.first - Cell{1, 1}, corners().last}.each([&](Cell corner) {
            const Cell piece = autotile::piece_at(corner, [this](Cell cell) { return stands_as_wall(cell); });
            if (piece == autotile::kEmpty) return;
            const SDL_Point at = corner_of_piece(corner);
            for (const double share : {0.5, 1.0})
                mask.add(sheet("wall-" + keyword(art_.theme)), part_of_sheet(piece),
                         {at.x + pixels(fall.x * share), at.y + pixels(fall.y * share)});
        });
        for (const Prop& prop : standing) {
            const SDL_Point foot = pixel_of(Point{prop.place.x, prop.place.bottom() - roots});
            const Point reach = by_now(leans) * prop.place.h;
            if (foot.x < kChunkSide && foot.y < kChunkSide && foot.x + pixels(prop.place.w + reach.x) >= 0 &&
                foot.y + pixels(reach.y) >= 0)
                mask.add_leaning(image_of(prop), {foot.x, foot.y}, by_now(leans));
        }
        mask.soften();
        mask.darken(image_, shadow);
    }

    engine::Graphics& graphics_;
    const MapArt& art_;
    const ThemeLook& look_;
    int tile_;
    Cell corner_;  // in pixels from the map's
    Area cells_;
    double lateness_;
    TileMap<std::uint8_t> is_country_;
    Image image_{kChunkSide, kChunkSide, Image::Alpha::opaque};
};

/// False walls that have been entered are the one thing that changes a chunk, but for its shadows.
std::uint64_t openings_in(const MapArt& art, const Area& cells) {
    engine::QuickHash hash;
    if (art.world == nullptr || art.world->stage->census[Tile::false_wall] == 0) return hash.value();
    Area{cells.first - Cell{2, 2}, cells.last + Cell{1, 1}}.within(art.map.area()).each([&](Cell cell) {
        if (art.map[cell] == Tile::false_wall && !art.looks_like_wall(cell)) hash.add(cell.x).add(cell.y);
    });
    return hash.value();
}

void draw_lamps(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr double glow_tiles = 3.2;
    constexpr Point lamp{0.7, 0.42};  // within its post's drawing
    const double lamplight = look_of(art.theme).is_underground ? 1 : art.lamplight();
    if (lamplight == 0) return;
    for (const Prop& prop : art.landscape->props_in_view(camera.cells_in(region, 2))) {
        if (prop.kind->name != "lantern-post") continue;
        const Point light = prop.place.corner() + Point{prop.place.w * lamp.x, prop.place.h * lamp.y};
        const double side = glow_tiles * prop.place.w;
        canvas.sprite("glow", pixels_of(camera, Rect::around(light, side, side)), Colour{}.faded(lamplight));
    }
}

}  // namespace

bool shows_landscape(const Canvas& canvas, const Camera& camera, const MapArt& art) {
    constexpr double least_tile = 20;
    return art.landscape != nullptr && camera.tile >= least_tile && !canvas.comfort().high_contrast;
}

void draw_landscape(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    engine::Graphics& graphics = canvas.graphics();
    const auto tile = static_cast<int>(camera.tile);
    const auto length = static_cast<int>(std::lround(art.hour.value_or(0) * kShadowLengths));
    const Area chunks = cells_touched(region.moved(camera.origin() * -1).scaled(1.0 / kChunkSide));
    bool has_painted = false;
    std::vector<std::vector<engine::Piece>> rows;
    chunks.each([&](Cell chunk) {
        const std::uint64_t openings = openings_in(art, ChunkPainter::cells_of(chunk, tile));
        const auto key = [&](int shadows) {
            return fmt::format("land {} {} {} {} {} {} {}", art.key, art.landscape->decor_hash(), tile, chunk.x,
                               chunk.y, openings, shadows);
        };
        // Shadows grow in one chunk a frame, so that no frame is long.
        const engine::Texture* texture = graphics.find_cached(key(length));
        for (const int older : {length - 1, length + 1}) {
            if (texture == nullptr && has_painted) texture = graphics.find_cached(key(older));
        }
        if (texture == nullptr) {
            texture =
                &graphics.cached(key(length), [&] { return ChunkPainter(graphics, art, tile, chunk, length).paint(); });
            has_painted = true;
        }
        if (chunk.x == chunks.first.x) rows.emplace_back();
        rows.back().push_back({texture,
                               {},
                               {static_cast<int>(camera.origin().x) + (chunk.x * kChunkSide),
                                static_cast<int>(camera.origin().y) + (chunk.y * kChunkSide)}});
    });
    canvas.lit_tiles(rows, kChunkSide, region, tints_at(art.hour.value_or(0), art.hour ? 1 : 0));
    draw_lamps(canvas, camera, region, art);
}

}  // namespace granary
