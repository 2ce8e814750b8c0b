#include <map>

#include "game/files/import/import.hpp"
#include "game/level/generator.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

using Symbols = std::map<Tile, std::string>;

std::string as_grid(const Map& map, const Symbols& symbols, const std::string& separator) {
    std::string text;
    map.area().each([&](Cell cell) { text += symbols.at(map[cell]) + (cell.x + 1 == map.width() ? "\n" : separator); });
    return text;
}

/// Without the blanks at the ends of its lines, as editors save it.
std::string as_drawing(const Map& map, char post, std::size_t pitch) {
    std::string text;
    map.area().each([&](Cell cell) {
        const Tile tile = map[cell];
        const char wall = cell.y % 2 == 1 ? '|' : cell.x % 2 == 1 ? '-' : post;
        std::string span(cell.x % 2 == 0 ? 1 : pitch - 1, tile == Tile::wall ? wall : ' ');
        if (tile == Tile::mouse || tile == Tile::granary) span[span.size() / 2] = tile == Tile::mouse ? 'S' : 'E';
        text += span;
        if (cell.x + 1 == map.width()) text.erase(text.find_last_not_of(' ') + 1) += '\n';
    });
    return text;
}

Map without_ends(Map map) {
    std::replace_if(map.tiles().begin(), map.tiles().end(), [](Tile tile) { return tile != Tile::wall; }, Tile::road);
    return map;
}

/// Its start and its goal are openings in two different sides.
Map maze_with_openings(engine::Random& random) {
    const Cell last{2 * random.between(3, 9), 2 * random.between(3, 9)};
    Map map = without_ends(generate_maze({last.x + 1, last.y + 1}, static_cast<Seed>(random.between(0, 1'000'000))));
    map.area().each([&map](Cell cell) {
        if (cell.x % 2 == 0 && cell.y % 2 == 0) map[cell] = Tile::wall;  // a drawing has every post
    });
    const auto odd = [&random](int side) { return (2 * random.between(0, (side / 2) - 1)) + 1; };
    std::vector<Cell> ends{{odd(last.x), 0}, {0, odd(last.y)}, {last.x, odd(last.y)}, {odd(last.x), last.y}};
    while (ends.size() > 2) ends.erase(ends.begin() + random.between(0, static_cast<int>(ends.size()) - 1));
    if (map.index_of(ends[1]) < map.index_of(ends[0])) std::swap(ends[0], ends[1]);
    map[ends[0]] = Tile::mouse;
    map[ends[1]] = Tile::granary;
    return map;
}

Symbols symbols_of(const char* wall, const char* road, const char* start, const char* goal) {
    return {{Tile::wall, wall}, {Tile::road, road}, {Tile::mouse, start}, {Tile::granary, goal}};
}

std::vector<std::string> keys_of_problems(const std::string& text, const ImportOptions& options = {}) {
    std::vector<Problem> problems;
    try {
        problems = import_maze(text, "a.txt", options).warnings;
    } catch (const BadFile& bad) {
        problems = bad.problems();
    }
    std::vector<std::string> keys(problems.size());
    std::transform(problems.begin(), problems.end(), keys.begin(), [](const Problem& one) { return one.message.key; });
    return keys;
}

}  // namespace

TEST_CASE("a random maze, drawn in any form, reads back as itself") {
    engine::Random random(14);
    for (int round = 0; round < 60; ++round) {
        const Map map = maze_with_openings(random);
        std::vector<std::string> drawings;
        for (const Map& drawn : {map, without_ends(map)}) {
            for (const std::size_t pitch : {2U, 3U, 4U}) drawings.push_back(as_drawing(drawn, '+', pitch));
            drawings.push_back("A maze\n\n" + as_drawing(drawn, 'o', 4));
            for (const char* const separator : {"", " ", ",", "\t"})
                drawings.push_back(as_grid(drawn, symbols_of("1", "0", "S", "E"), separator));
            for (const char* const separator : {"", " "})
                drawings.push_back(as_grid(drawn, symbols_of("#", "-", "S", "G"), separator));
            drawings.push_back(as_grid(drawn, symbols_of("#", " ", "A", "B"), ""));
            drawings.push_back(as_grid(drawn, symbols_of("%", " ", "P", "."), ""));
        }
        for (const std::string& drawing : drawings) {
            CAPTURE(drawing);
            REQUIRE(map_text(import_maze(drawing, "a.txt").level.map) == map_text(map));
        }
        const std::string blocks = as_grid(map, symbols_of("█", " ", "A", "B"), "");
        REQUIRE(import_maze(blocks, "a.txt", {.wall = "█"}).level.map == map);
        REQUIRE(import_maze(as_drawing(map, '+', 3), "a.txt", {.wall = "+-|"}).level.map == map);
    }
}

TEST_CASE("a Pacman layout keeps its dots as grain and its ghosts as cats") {
    CHECK(map_text(import_maze("%%%%%%%\n%P.o G%\n%.%%%.%\n%%%%%%%\n", "a.lay").level.map) ==
          "#######\n#M**.C#\n#*###G#\n#######\n");
}

TEST_CASE("no row or wall is dropped without a word, and a foreign file is called what it is") {
    using Case = std::pair<std::string, std::string>;
    const Case given =
        GENERATE(Case{"1 1 1 0 0\n0 0 1 0 0\n0 0 1 1 0\n0 0 0 1 0\n0 0 0 1 1\n", "import.cut-off-by-ones"},
                 Case{"#######\n#S.#.E#\n#######\n", "import.cut-off"},
                 Case{"{1,1,1,1},\n{1,0,0,1,\n{1,0,0,1},\n{1,0,0,1},\n{1,1,1,1}\n", "import.broken-row"},
                 Case{"#######\n#S    #\n       \n#    E#\n#######\n", "import.empty-line"},
                 Case{"##@#$###\n#######\n#S...E#\n#######\n", "import.left-out"},
                 Case{"#@###$#\n#S...E#\n#######\n", "import.is-sokoban"},
                 Case{"-----\n-S.E-\n-----\n", "import.unknown-symbol"},
                 Case{"#q###w#\n#S...E#\n#######\n", "import.unknown-symbol"},
                 Case{"+--+--+\n|S   E|\n+--+--+\n|  |  |\n", "import.drawing-shape"},
                 Case{"+--+--+\n|S  |E|\n+--+--+\n", "import.drawing-shape"}, Case{"\x89PNG\r\n", "import.is-picture"},
                 Case{"\xFF\xD8\xFF\xE0", "import.is-picture"}, Case{"%PDF-1.4\n%%%\n", "import.is-pdf"},
                 Case{"PK\x03\x04", "import.is-office"}, Case{std::string("\x0E\x0A\0\x0C", 4), "import.is-binary"},
                 Case{"<svg>\n</svg>\n", "import.is-markup"});
    CAPTURE(given.first);
    CHECK(keys_of_problems(given.first) == std::vector{given.second});
}

TEST_CASE("advice about walls names a symbol that the file has") {
    try {
        import_maze("XXXXX\nX___X\nXXXXX\n", "a.txt");
        FAIL("it was read");
    } catch (const AmbiguousGrid& grid) {
        CHECK(grid.message().arguments.back().value == "X");
        CHECK(grid.symbols == std::vector<std::string>{"X", "_"});
    }
}

}  // namespace granary
