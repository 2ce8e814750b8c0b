#include "game/files/import/import.hpp"

#include <algorithm>
#include <limits>

#include "game/files/import/formats.hpp"
#include "game/files/strings.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

std::vector<Argument> place_of(Cell cell) { return {{"x", std::to_string(cell.x)}, {"y", std::to_string(cell.y)}}; }

/// Of those equally near, the first row by row.
std::optional<Cell> road_nearest(const Map& map, Cell wanted) {
    std::optional<Cell> best;
    int least = std::numeric_limits<int>::max();
    map.area().each([&](Cell cell) {
        const Cell apart = cell - wanted;
        const int distance = (apart.x * apart.x) + (apart.y * apart.y);
        if (map[cell] != Tile::road || distance >= least) return;
        least = distance;
        best = cell;
    });
    return best;
}

void place_given_ends(Map& map, const ImportOptions& options, Findings& findings) {
    for (Tile& tile : map.tiles()) {
        if ((options.start && tile == Tile::mouse) || (options.goal && tile == Tile::granary)) tile = Tile::road;
    }
    const auto place = [&](const std::optional<Cell>& cell, const char* flag, Tile tile) {
        if (!cell) return;
        if (map.at_or(*cell, Tile::wall) == Tile::road) {
            map[*cell] = tile;
            return;
        }
        Message refusal{!map.contains(*cell)       ? "import.end-outside"
                        : map[*cell] == Tile::wall ? "import.end-on-wall"
                                                   : "import.ends-together",
                        place_of(*cell)};
        refusal.arguments.insert(refusal.arguments.end(),
                                 {{"flag", flag}, {"width", map.width()}, {"height", map.height()}});
        findings.error(0, std::move(refusal));
    };
    place(options.start, "--start", Tile::mouse);
    place(options.goal, "--goal", Tile::granary);
}

void choose_missing_ends(Imported& imported, Findings& findings) {
    Map& map = imported.level.map;
    const auto choose = [&](Tile tile, Cell near, const char* key) {
        if (findings.error_count() > 0 || find_first(map, tile)) return;
        if (const auto cell = road_nearest(map, near)) {
            map[*cell] = tile;
            imported.choices.push_back({key, place_of(*cell)});
        } else {
            findings.error(0, {"import.no-road"});
        }
    };
    choose(Tile::mouse, {map.width() / 2, map.height() / 2}, "import.chose-start");
    choose(Tile::granary, map.area().last, "import.chose-goal");
}

PlainGrid read_any_format(const SourceText& source, const ImportOptions& options, Findings& findings) {
    if (const auto bad = source.first_bad_byte()) {
        findings.error(*bad, {"file.not-utf8"});
        return {};
    }
    if (looks_like_pack(source)) {
        findings.error(0, {"import.is-pack"});
        return {};
    }
    if (is_moving_ai(source)) return {read_moving_ai(source, findings)};
    if (is_micromouse(source)) return {read_micromouse(source, findings)};
    return read_plain_grid(source, options.wall, findings);
}

}  // namespace

bool fits_limits(std::size_t width, std::size_t height, std::size_t offset, Findings& findings) {
    if (std::max(width, height) <= limits::kSide) return true;
    findings.error(offset, {"map.too-large", {{"limit", limits::kSide}}});
    return false;
}

std::vector<std::string_view> filled_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty() && lines.size() < std::size_t{2} * limits::kSide) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!trim_end(line).empty()) lines.push_back(trim_end(line));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return lines;
}

bool looks_like_pack(const SourceText& source) {
    const std::string text = lower_case(source.text());
    constexpr std::array signs{"levels:", "levels：", "\"levels\"", "map: |"};
    return std::any_of(signs.begin(), signs.end(),
                       [&](const char* sign) { return text.find(sign) != std::string::npos; });
}

Imported import_maze(std::string bytes, const Path& path, const ImportOptions& options) {
    const SourceText source(std::move(bytes));
    Findings findings;
    PlainGrid grid = read_any_format(source, options, findings);
    Imported imported;
    imported.level.name = Text::plain(printable(path.stem().string()));
    imported.level.map = std::move(grid.map);
    if (findings.error_count() == 0) place_given_ends(imported.level.map, options, findings);
    choose_missing_ends(imported, findings);

    imported.warnings = findings.located_in(source);
    if (findings.error_count() == 0) return imported;
    if (grid.possible_walls.empty()) throw BadFile(path.string(), std::move(imported.warnings));
    throw AmbiguousGrid({path.string(), std::move(imported.warnings)}, std::move(grid.possible_walls));
}

}  // namespace granary
