#include "game/level/tiles.hpp"

namespace granary {
namespace {

std::string_view as_text(std::span<const Tile> tiles) {
    return {reinterpret_cast<const char*>(tiles.data()), tiles.size()};
}

}  // namespace

Census::Census(const Map& map) {
    // Nearly all of a map is wall and road, and these are quicker counted apart.
    const std::string_view tiles = as_text(map.tiles());
    constexpr std::size_t block_size = 64;
    for (std::size_t start = 0; start < tiles.size(); start += block_size) {
        const std::string_view block = tiles.substr(start, block_size);
        std::uint8_t walls = 0;
        std::uint8_t roads = 0;
        for (const char tile : block) {
            walls = static_cast<std::uint8_t>(walls + (tile == '#' ? 1 : 0));
            roads = static_cast<std::uint8_t>(roads + (tile == '.' ? 1 : 0));
        }
        if (std::size_t{walls} + roads == block.size()) {
            counts_['#'] += walls;
            counts_['.'] += roads;
        } else {
            for (const char tile : block) ++counts_[static_cast<unsigned char>(tile)];
        }
    }
}

int Census::of(Role role) const {
    int count = 0;
    for (const TileInfo& row : kTiles) count += row.role == role ? (*this)[row.tile] : 0;
    return count;
}

std::vector<Cell> find_all(const Map& map, Tile tile) {
    std::vector<Cell> cells;
    const std::string_view tiles = as_text(map.tiles());
    for (std::size_t at = tiles.find(static_cast<char>(tile)); at != std::string_view::npos;
         at = tiles.find(static_cast<char>(tile), at + 1)) {
        cells.push_back(map.cell_of(at));
    }
    return cells;
}

std::optional<Cell> find_first(const Map& map, Tile tile) {
    const std::size_t index = as_text(map.tiles()).find(static_cast<char>(tile));
    if (index == std::string_view::npos) return std::nullopt;
    return map.cell_of(index);
}

std::string_view row_text(const Map& map, int y) { return as_text(map.row(y)); }

std::string_view all_tiles_text(const Map& map) { return as_text(map.tiles()); }

std::string map_text(const Map& map) {
    std::string text;
    for (int y = 0; y < map.height(); ++y) text.append(row_text(map, y)) += '\n';
    return text;
}

}  // namespace granary
