#include "game/files/import/ends.hpp"

#include <algorithm>
#include <limits>

#include "game/level/flood.hpp"

namespace granary {
namespace {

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
        const char* const key = !map.contains(*cell)       ? "import.end-outside"
                                : map[*cell] == Tile::wall ? "import.end-on-wall"
                                                           : "import.ends-together";
        findings.error(
            0, {key, cell_arguments(*cell, {{"flag", flag}, {"width", map.width()}, {"height", map.height()}})});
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
            imported.choices.push_back({key, cell_arguments(*cell)});
        } else {
            findings.error(0, {"import.no-road"});
        }
    };
    choose(Tile::mouse, {map.width() / 2, map.height() / 2}, "import.chose-start");
    choose(Tile::granary, map.area().last, "import.chose-goal");
}

std::vector<Cell> border_of(const Map& map) {
    std::vector<Cell> border;
    const Cell last = map.area().last;
    border.reserve(2 * static_cast<std::size_t>(last.x + last.y));
    for (int x = 0; x < last.x; ++x) border.push_back({x, 0});
    for (int y = 0; y < last.y; ++y) border.push_back({last.x, y});
    for (int x = last.x; x > 0; --x) border.push_back({x, last.y});
    for (int y = last.y; y > 0; --y) border.push_back({0, y});
    return border;
}

/// Each is a stretch of the border without wall.
std::vector<std::vector<Cell>> openings_of(const Map& map) {
    std::vector<Cell> border = border_of(map);
    const auto is_wall = [&map](Cell cell) { return map[cell] == Tile::wall; };
    std::rotate(border.begin(), std::find_if(border.begin(), border.end(), is_wall), border.end());
    std::vector<std::vector<Cell>> openings;
    for (std::size_t i = 0; i < border.size(); ++i) {
        if (is_wall(border[i])) continue;
        if (i == 0 || is_wall(border[i - 1])) openings.emplace_back();
        openings.back().push_back(border[i]);
    }
    return openings;
}

/// Makes two openings the start and the goal, in reading order, unless either is marked somewhere else.
void use_openings(Imported& imported) {
    constexpr std::size_t widest = 3;
    Map& map = imported.level.map;
    auto openings = std::min(map.width(), map.height()) < 3 ? std::vector<std::vector<Cell>>() : openings_of(map);
    if (openings.size() != 2 || std::max(openings[0].size(), openings[1].size()) > widest) return;
    std::vector<Tile> missing;
    for (const Tile end : {Tile::mouse, Tile::granary}) {
        const auto holds_it = [&](const std::vector<Cell>& opening) {
            return std::any_of(opening.begin(), opening.end(), [&](Cell cell) { return map[cell] == end; });
        };
        if (!find_first(map, end)) {
            missing.push_back(end);
        } else if (std::erase_if(openings, holds_it) != 1) {
            return;
        }
    }
    std::vector<Cell> middles;
    middles.reserve(openings.size());
    for (const std::vector<Cell>& opening : openings) middles.push_back(opening[opening.size() / 2]);
    std::sort(middles.begin(), middles.end(), [&map](Cell a, Cell b) { return map.index_of(a) < map.index_of(b); });
    for (std::size_t i = 0; i < missing.size(); ++i) {
        map[middles[i]] = missing[i];
        imported.choices.push_back({missing[i] == Tile::mouse ? "import.start-at-opening" : "import.goal-at-opening",
                                    cell_arguments(middles[i])});
    }
}

}  // namespace

void settle_ends(Imported& imported, const ImportOptions& options, bool has_border, Findings& findings) {
    if (findings.error_count() == 0) place_given_ends(imported.level.map, options, findings);
    if (findings.error_count() == 0 && has_border) use_openings(imported);
    choose_missing_ends(imported, findings);
}

bool is_goal_cut_off(const Map& map) {
    return !Flood(map, find_first(map, Tile::mouse).value(), Budget::unlimited()).shortest_way();
}

}  // namespace granary
