#include <algorithm>
#include <map>

#include "game/files/import/formats.hpp"
#include "game/level/words.hpp"

// Posts stand a fixed pitch apart, and lines of posts alternate with lines of cells. Each post, wall and cell is a
// tile.
namespace granary {
namespace {

constexpr std::string_view kPosts = "+oO";
constexpr std::size_t kContestPitch = 4;

std::optional<Tile> tile_for(char character) {
    const auto is_among = [character](std::string_view some) { return some.find(character) != std::string_view::npos; };
    if (is_among("+oO-|")) return Tile::wall;
    if (is_among(" .*")) return Tile::road;
    if (is_among("SsMmA")) return Tile::mouse;
    if (is_among("GgEeB")) return Tile::granary;
    return std::nullopt;
}

bool is_post_line(std::string_view line) {
    line = trim(line);
    return line.size() >= 3 && kPosts.find(line.front()) != std::string_view::npos &&
           line.find_first_of(kPosts, 1) != std::string_view::npos && line.find('|') == std::string_view::npos &&
           std::all_of(line.begin(), line.end(), [](char c) { return tile_for(c).has_value(); });
}

std::size_t commonest_pitch(const std::vector<std::string_view>& lines) {
    std::map<std::size_t, std::size_t> gaps;
    for (const std::string_view line : lines) {
        if (!is_post_line(line)) continue;
        for (std::size_t post = line.find_first_of(kPosts), next = 0;
             (next = line.find_first_of(kPosts, post + 1)) != std::string_view::npos; post = next)
            ++gaps[next - post];
    }
    return std::max_element(gaps.begin(), gaps.end(), [](auto a, auto b) { return a.second < b.second; })->first;
}

/// From the first line of posts to the last, with one line of cells between each two.
std::vector<std::string_view> drawn_lines(const SourceText& source, Findings& findings) {
    const auto all = filled_lines(source.text());
    const auto first = std::find_if(all.begin(), all.end(), is_post_line);
    const auto end = std::find_if(all.rbegin(), all.rend(), is_post_line).base();
    std::vector<std::string_view> lines;
    for (auto line = all.begin(); line != all.end(); ++line) {
        const std::size_t start = source.offset_of(*line);
        if (line < first || line >= end) {
            if (line->find('|') != std::string_view::npos || trim(*line).starts_with("+-") ||
                trim(*line).starts_with("o-"))
                findings.error(start, {"import.drawing-shape"});
            continue;
        }
        const bool wants_posts = lines.size() % 2 == 0;
        if (wants_posts && !lines.empty() && *line == lines.back()) continue;  // a cell drawn several lines high
        if (!wants_posts && is_post_line(*line) && source.next_line_start(source.offset_of(lines.back())) < start) {
            lines.push_back(source.text().substr(start - 1, 0));  // cells with no wall at all leave a blank line
        } else if (wants_posts != is_post_line(*line)) {
            findings.error(start, {"import.drawing-shape"});
        }
        lines.push_back(*line);
    }
    return lines;
}

/// Of the characters that stand for one tile.
std::optional<Tile> tile_of(std::string_view span, bool may_be_wall) {
    Tile found = Tile::road;
    for (std::size_t i = 0; i < span.size(); ++i) {
        const auto tile = tile_for(span[i]);
        if ((!tile && i == span.size() / 2) || (tile == Tile::wall && !may_be_wall)) return std::nullopt;
        if (tile && tile != Tile::road) found = *tile;
    }
    return found;
}

/// The start in the bottom left cell, and the goal in the middle ones.
void add_contest_ends(Map& map) {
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

bool is_line_drawing(const SourceText& source) {
    const auto lines = filled_lines(source.text());
    const auto is_fence = [](std::string_view line) {
        return is_post_line(line) && line.find('-') != std::string_view::npos;
    };
    return std::count_if(lines.begin(), lines.end(), is_post_line) >= 2 &&
           std::any_of(lines.begin(), lines.end(), is_fence) && commonest_pitch(lines) >= 2;
}

Map read_line_drawing(const SourceText& source, Findings& findings) {
    const auto lines = drawn_lines(source, findings);
    const std::size_t pitch = commonest_pitch(lines);
    const std::size_t indent = lines[0].find_first_not_of(kBlanks);
    const std::size_t length = lines[0].size() - indent;
    const std::size_t width = (length / pitch * 2) + 1;
    for (const std::string_view line : lines) {
        const bool fits = is_post_line(line) ? line.size() == indent + length : line.size() <= indent + length;
        if (findings.error_count() == 0 && (length % pitch != 1 || !fits || !trim(line.substr(0, indent)).empty()))
            findings.error(source.offset_of(line), {"import.drawing-shape"});
    }
    if (findings.error_count() > 0 || !fits_limits(width, lines.size(), source.offset_of(lines[0]), findings))
        return {};

    Map map(static_cast<int>(width), static_cast<int>(lines.size()), Tile::wall);
    bool has_start = false;
    bool is_closed = true;
    map.area().each([&](Cell cell) {
        const std::string_view line = lines[static_cast<std::size_t>(cell.y)];
        const auto x = static_cast<std::size_t>(cell.x);
        const std::size_t column = std::min(indent + (x / 2 * pitch) + (x % 2), line.size());
        const auto tile = tile_of(line.substr(column, x % 2 == 0 ? 1 : pitch - 1), x % 2 == 0 || cell.y % 2 == 0);
        if (findings.error_count() > 0) return;
        if (!tile) {
            findings.error(source.offset_of(line) + column, {"import.drawing-shape"});
        } else if (tile == Tile::mouse && std::exchange(has_start, true)) {
            findings.error(source.offset_of(line) + column, {"import.second-start"});
        } else if (cell.x % 2 == 1 || cell.y % 2 == 1) {
            map[cell] = *tile;
            const bool is_on_border = cell.x % (map.width() - 1) == 0 || cell.y % (map.height() - 1) == 0;
            is_closed = is_closed && (!is_on_border || tile == Tile::wall);
        }
    });
    if (is_closed && pitch == kContestPitch) add_contest_ends(map);
    return map;
}

}  // namespace granary
