#include "game/level/tiles.hpp"

namespace granary {
namespace {

std::string_view as_text(std::span<const Tile> tiles) {
    return {reinterpret_cast<const char*>(tiles.data()), tiles.size()};
}

}  // namespace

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
