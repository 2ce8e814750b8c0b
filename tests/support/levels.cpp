#include "tests/support/levels.hpp"

#include "game/level/words.hpp"

namespace granary {

Map map_from(std::string_view rows) {
    const std::size_t width = std::min(rows.find(' '), rows.size());
    Map map(static_cast<int>(width), static_cast<int>((rows.size() + 1) / (width + 1)), Tile::road);
    for (std::size_t i = 0; i < map.tiles().size(); ++i) map.tiles()[i] = static_cast<Tile>(rows[i + (i / width)]);
    return map;
}

Level level_from(std::string_view rows, int seconds) {
    Level level;
    level.map = map_from(rows);
    level.seconds = seconds;
    return level;
}

Level side_level(std::string_view rows, Objects objects) { return side_level(map_from(rows), std::move(objects)); }

SharedStage stage_from(std::string_view rows, int seconds) { return make_stage(level_from(rows, seconds)); }

Map random_map(engine::Random& random, int width, int height, int wall_percent, int granaries) {
    Map map(width, height, Tile::road);
    for (Tile& tile : map.tiles()) tile = random.below(100) < wall_percent ? Tile::wall : Tile::road;
    const int count = width * height;
    const int mouse = random.below(count);
    map.tiles()[static_cast<std::size_t>(mouse)] = Tile::mouse;
    for (int i = 0; i < granaries; ++i) {
        map.tiles()[static_cast<std::size_t>((mouse + random.between(1, count - 1)) % count)] = Tile::granary;
    }
    return map;
}

Level random_level(engine::Random& random, View view, int width, int height, std::string_view without) {
    Level level;
    level.view = view;
    level.seconds = 60;
    level.map = random_map(random, width, height, 22);
    for (Tile& tile : level.map.tiles()) {
        const TileInfo& row = kTiles[random.next() % kTiles.size()];
        const bool is_wanted = row.format_in(view) == kFormat1 && row.in_view(view) && row.tile != Tile::mouse &&
                               row.tile != Tile::granary &&
                               without.find(static_cast<char>(row.tile)) == std::string_view::npos;
        if (tile == Tile::road && is_wanted && random.below(3) != 0)
            tile = is_burrow(row.tile) ? std::array{Tile::burrow_1, Tile::burrow_2}[random.next() % 2] : row.tile;
    }
    const Census census(level.map);
    for (Tile& tile : level.map.tiles()) {
        if (is_burrow(tile) && census[tile] != 2) tile = Tile::road;
    }
    return level;
}

std::string pack_text(std::string_view rows, const std::string& fields) {
    std::string text = "levels:\n  - map: |\n";
    const Map map = map_from(rows);
    for (int y = 0; y < map.height(); ++y) text += "      " + std::string(row_text(map, y)) + "\n";
    for (const std::string_view line : split_lines(fields)) text += "    " + std::string(line) + "\n";
    return text;
}

}  // namespace granary
