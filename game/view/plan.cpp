#include "game/view/plan.hpp"

#include <fmt/format.h>

#include <bit>

#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr int kSamples = 2;  // a side of each pixel, which calms the pattern where tiles are smaller than pixels

Colour plan_colour(const TileInfo& row, Theme theme) {
    if (row.tile == Tile::wall || row.tile == Tile::false_wall || is_slope(row.tile)) return look_of(theme).plan_wall;
    if (row.tile == Tile::ditch) return palette::kRiver;
    if (row.tile == Tile::ice) return palette::kSky;
    if (is_plate(row.tile)) return palette::kWheat;
    if (row.tile == Tile::granary || row.group == "dangers") return palette::kBarn;
    if (row.group == "locks") {
        constexpr std::array by_key{palette::kFur, palette::kRiver, Colour::hex(0x8A4FB0)};
        return by_key[static_cast<std::size_t>(
            std::countr_zero(0U + key_given_by(row.tile) + key_needed_by(row.tile)))];
    }
    if (row.role == Role::pickup) return palette::kWheat;
    return row.tile == Tile::road || row.group == "ends" ? palette::kStraw : palette::kTimber;
}

/// The tile under each sample along one side of the image: -1 before the map, and `past_end` after it.
std::vector<int> tiles_sampled(int pixels, double origin, double tile, int tiles, int past_end) {
    std::vector<int> sampled;
    for (int sample = 0; sample < pixels * kSamples; ++sample) {
        // Where a pixel spans several tiles, its samples are neighbours: one on the rooms, one on the walls between.
        const int pixel = sample / kSamples;
        const double place =
            tile < 1 ? ((pixel - origin) / tile) + (sample % kSamples) : (((sample + 0.5) / kSamples) - origin) / tile;
        sampled.push_back(place < 0 ? -1 : place >= tiles ? past_end : static_cast<int>(place));
    }
    return sampled;
}

}  // namespace

Image plan_image(const MapArt& art, int width, int height, Point origin, double tile) {
    constexpr unsigned six_bits_each = 0x3F3F3FU;
    constexpr int characters = 256;
    const Map& map = art.map;
    // Quartered, so that the sum of a pixel's four samples is their mean.
    const auto quarter = [](Colour colour) { return (colour.argb() >> 2U) & six_bits_each; };
    const std::uint32_t wall = quarter(look_of(art.theme).plan_wall);
    std::array<std::uint32_t, characters> colours{};
    for (const TileInfo& row : kTiles)
        colours[static_cast<unsigned char>(row.tile)] = quarter(plan_colour(row, art.theme));
    const auto colour_at = [&](Cell cell) {
        if (cell.x < 0 || cell.y < 0) return wall;
        if (cell.y < map.height()) return colours[static_cast<unsigned char>(map[cell])];
        // A side level's pits go on below it.
        return art.view == View::side && !is_wall(map, {cell.x, map.height() - 1}) ? quarter(palette::kPitch) : wall;
    };

    Image image(width, height, Image::Alpha::opaque);
    const std::vector<int> columns = tiles_sampled(width, origin.x, tile, map.width(), -1);
    int sample = 0;
    for (const int y : tiles_sampled(height, origin.y, tile, map.height(), map.height())) {
        const auto pixels = image.row(sample++ / kSamples);
        for (std::size_t i = 0; i < columns.size(); ++i) pixels[i / kSamples] += colour_at({columns[i], y});
    }
    return image;
}

std::string picture_key(const Map& map, Theme theme) {
    return fmt::format("plan {} {} {}", keyword(theme), map.width(),
                       std::hash<std::string_view>()(all_tiles_text(map)));
}

}  // namespace granary
