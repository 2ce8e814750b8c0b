#include <algorithm>

#include "game/files/import/formats.hpp"
#include "game/level/words.hpp"

// A contest maze is 2R+1 lines of 4C+1 characters, and tile (x, y) is character 2x of line y.
namespace granary {
namespace {

bool is_fence(std::string_view line) {
    line = trim(line);
    return (line.starts_with("o---") || line.starts_with("O---") || line.starts_with("+---")) &&
           line.find_first_not_of("oO+- ") == std::string_view::npos;
}

std::optional<Tile> tile_for(char character) {
    switch (character) {
        case 'o':
        case 'O':
        case '+':
        case '-':
        case '|': return Tile::wall;
        case ' ': return Tile::road;
        case 'S':
        case 's': return Tile::mouse;
        case 'G':
        case 'g': return Tile::granary;
        default: return std::nullopt;
    }
}

/// The contest's own: the start in the bottom left cell, and the goal in the middle ones.
void add_usual_ends(Map& map) {
    if (!find_first(map, Tile::mouse) && map[{1, map.height() - 2}] == Tile::road)
        map[{1, map.height() - 2}] = Tile::mouse;
    if (find_first(map, Tile::granary)) return;
    const Cell cells{map.width() / 2, map.height() / 2};
    Area{{(cells.x - 1) / 2, (cells.y - 1) / 2}, {cells.x / 2, cells.y / 2}}.each([&](Cell cell) {
        Tile& tile = map[{(2 * cell.x) + 1, (2 * cell.y) + 1}];
        if (tile == Tile::road) tile = Tile::granary;
    });
}

}  // namespace

bool is_micromouse(const SourceText& source) {
    const auto lines = filled_lines(source.text());
    return std::count_if(lines.begin(), lines.end(), is_fence) >= 2;
}

Map read_micromouse(const SourceText& source, Findings& findings) {
    auto lines = filled_lines(source.text());
    lines.erase(lines.begin(), std::find_if(lines.begin(), lines.end(), is_fence));
    while (!lines.empty() && trim(lines.back()).find_first_of("oO+|") != 0) lines.pop_back();
    const std::size_t indent = lines[0].find_first_not_of(kBlanks);
    const std::size_t length = lines[0].size() - indent;
    if (!fits_limits((length + 1) / 2, lines.size(), source.offset_of(lines[0]), findings)) return {};
    if (length % 4 != 1 || lines.size() % 2 == 0 || lines.size() < 3) {
        findings.error(source.offset_of(length % 4 != 1 ? lines.front() : lines.back()), {"import.micromouse-shape"});
        return {};
    }

    Map map(static_cast<int>((length + 1) / 2), static_cast<int>(lines.size()), Tile::wall);
    bool has_start = false;
    map.area().each([&](Cell cell) {
        const std::string_view line = lines[static_cast<std::size_t>(cell.y)];
        const std::size_t column = indent + (2 * static_cast<std::size_t>(cell.x));
        if (findings.error_count() > 0) return;
        if (line.size() != indent + length) {
            findings.error(source.offset_of(line), {"import.micromouse-shape"});
        } else if (const auto tile = tile_for(line[column]); !tile) {
            findings.error(source.offset_of(line) + column, {"import.micromouse-shape"});
        } else if (tile == Tile::mouse && std::exchange(has_start, true)) {
            findings.error(source.offset_of(line) + column, {"import.second-start"});
        } else if (cell.x % 2 == 1 || cell.y % 2 == 1) {
            map[cell] = *tile;
        }
    });
    add_usual_ends(map);
    return map;
}

}  // namespace granary
