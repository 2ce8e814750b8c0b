#include "game/classroom/maze_svg.hpp"

#include <boost/property_tree/detail/xml_parser_utils.hpp>
#include <fmt/format.h>

#include "game/files/strings.hpp"

namespace granary {
namespace {

constexpr int kSquare = 20;  // a tile's side
constexpr int kAxisRoom = 22;

/// With the mouse and the creatures that stand on other tiles.
Map as_printed(const Stage& stage) {
    Map map = stage.map;
    for (const Spawn& spawn : stage.spawns) map.tiles()[spawn.place] = spawn.tile;
    for (const Place sack : stage.sacks.all()) map[cell_of_place(sack)] = Tile::sack;
    for (const Place bait : stage.baits.all()) map[cell_of_place(bait)] = Tile::bait;
    if (stage.tom) map[*stage.tom] = Tile::tom;
    map[stage.start] = Tile::mouse;
    return map;
}

std::string walls_and_grid(const Map& map) {
    std::string grid;
    for (int x = 0; x <= map.width(); ++x) grid += fmt::format("M{} 0v{}", x * kSquare, map.height() * kSquare);
    for (int y = 0; y <= map.height(); ++y) grid += fmt::format("M0 {}h{}", y * kSquare, map.width() * kSquare);
    std::string walls;
    for (int y = 0; y < map.height(); ++y) {
        for (int x = 0; x < map.width(); ++x) {
            const int first = x;
            while (x < map.width() && map[{x, y}] == Tile::wall) ++x;
            if (x > first)
                walls += fmt::format("M{} {}h{}v{}h{}z", first * kSquare, y * kSquare, (x - first) * kSquare, kSquare,
                                     (first - x) * kSquare);
        }
    }
    return fmt::format(R"(<path d="{}" fill="none" stroke="#999" stroke-width="0.5"/><path d="{}"/>)"
                       R"(<rect width="{}" height="{}" fill="none" stroke="#000"/>)",
                       grid, walls, map.width() * kSquare, map.height() * kSquare);
}

std::string axes(const Map& map, Notation notation) {
    constexpr int gap = 5;
    std::string text = R"(<g font-size="9" text-anchor="middle">)";
    for (int x = 0; x < map.width(); ++x)
        text +=
            fmt::format(R"(<text x="{}" y="{}">{}</text>)", (x * kSquare) + (kSquare / 2), -gap, x + notation.first());
    for (int y = 0; y < map.height(); ++y)
        text += fmt::format(R"(<text x="{}" y="{}">{}</text>)", -kAxisRoom / 2, (y * kSquare) + (2 * kSquare / 3),
                            y + notation.first());
    return text + "</g>";
}

std::string line_of(const Way& way) {
    std::string path;
    for (std::size_t i = 0; i < way.cells.size(); ++i) {
        const Cell cell = way.cells[i];
        const bool is_joined = i > 0 && engine::grid_length(cell - way.cells[i - 1]) <= 1;
        path += fmt::format("{}{} {}", is_joined ? 'L' : 'M', (cell.x * kSquare) + (kSquare / 2),
                            (cell.y * kSquare) + (kSquare / 2));
    }
    for (const Vec place : way.places)
        path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', place.x * kSquare / kTile, place.y * kSquare / kTile);
    if (path.empty()) return "";
    return fmt::format(R"(<path d="{}" fill="none" stroke="#999" stroke-width="5" stroke-linejoin="round"/>)", path);
}

bool has_letter(Tile tile) { return tile != Tile::road && tile != Tile::wall; }

/// Such as the plate under a sack. Road where nothing is covered.
Tile covered_tile(const Stage& stage, const Map& printed, Cell cell) {
    return stage.map[cell] != printed[cell] && has_letter(stage.map[cell]) ? stage.map[cell] : Tile::road;
}

/// A covered tile's letter stands small in the corner.
std::string letters(const Stage& stage, const Map& map) {
    constexpr int baseline = 15;
    constexpr Cell corner{17, 18};
    constexpr int making_room = 3;
    std::string text = R"(<g font-size="14" font-weight="bold" text-anchor="middle">)";
    map.area().each([&](Cell cell) {
        if (!has_letter(map[cell])) return;
        const Tile covered = covered_tile(stage, map, cell);
        text += fmt::format(R"(<text x="{}" y="{}">{}</text>)",
                            (cell.x * kSquare) + (kSquare / 2) - (covered == Tile::road ? 0 : making_room),
                            (cell.y * kSquare) + baseline, xml_text(std::string(1, static_cast<char>(map[cell]))));
        if (covered != Tile::road)
            text += fmt::format(R"(<text x="{}" y="{}" font-size="9">{}</text>)", (cell.x * kSquare) + corner.x,
                                (cell.y * kSquare) + corner.y, xml_text(std::string(1, static_cast<char>(covered))));
    });
    return text + "</g>";
}

/// Each between the two ends of its path.
std::string lifts(const Stage& stage) {
    std::string text;
    for (const Object& object : stage.fixtures) {
        if (object.kind != ObjectKind(Fixture::lift)) continue;
        const Cell to = object.get<Cell>(Property::to).value_or(object.at);
        const int width = object.get<int>(Property::width).value_or(rules::kLiftWidth) * kSquare;
        text += fmt::format(
            R"(<path d="M{} {}h{}L{} {}h{}" fill="none" stroke="#000" stroke-width="2" stroke-dasharray="4 2"/>)",
            object.at.x * kSquare, object.at.y * kSquare, width, to.x * kSquare, to.y * kSquare, width);
    }
    return text;
}

}  // namespace

SvgFigure figure_of(const Stage& stage, const Way& way, Notation notation) {
    const Map map = as_printed(stage);
    return {fmt::format(R"svg(<g transform="translate({0} {0})" font-family="sans-serif">{1}{2}{3}{4}{5}</g>)svg",
                        kAxisRoom, walls_and_grid(map), axes(map, notation), line_of(way), lifts(stage),
                        letters(stage, map)),
            {kAxisRoom + (map.width() * kSquare) + 1, kAxisRoom + (map.height() * kSquare) + 1}};
}

std::vector<Tile> lettered_tiles(const Stage& stage) {
    const Census printed(as_printed(stage));
    const Census beneath(stage.map);
    std::vector<Tile> tiles;
    for (const TileInfo& row : kTiles) {
        if (printed[row.tile] + beneath[row.tile] > 0 && has_letter(row.tile)) tiles.push_back(row.tile);
    }
    return tiles;
}

std::string xml_text(std::string_view text) {
    return boost::property_tree::xml_parser::encode_char_entities(printable(text));
}

}  // namespace granary
