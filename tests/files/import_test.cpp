#include "game/files/import/import.hpp"

#include "tests/support/command.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

std::string rows_of(const std::string& text, const ImportOptions& options = {}) {
    return map_text(import_maze(text, "a.txt", options).level.map);
}

std::pair<std::string, std::size_t> refusal_of(const std::string& text, const ImportOptions& options = {}) {
    try {
        import_maze(text, "a.txt", options);
    } catch (const BadFile& bad) {
        return {bad.message().key, bad.first_error().line};
    }
    return {};
}

}  // namespace

TEST_CASE("a grid reads the same however it is saved") {
    const std::string text = GENERATE(
        "11111\n1S001\n11101\n1E001\n11111\n",
        "\xEF\xBB\xBF"
        "11111\r\n1s001\r\n11101\r\n1e001\r\n11111",
        "5 5\n1 1 1 1 1\n1 S 0 0 1\n1 1 1 0 1\n1 E 0 0 1\n1 1 1 1 1\n",
        "  1  1  1  1  1\n  1  S  0  0  1\n  1  1  1  0  1\n  1  E  0  0  1\n  1  1  1  1  1\n",
        "My maze,,,,\n,,,,\n1,1,1,1,1\n1,S,0,0,1\n1,1,1,0,1\n1,E,0,0,1\n1,1,1,1,1\n,,,,\n",
        ";1;1;1;1;1;\n;1;S;;;1;\n;1;1;1;;1;\n;1;E;;;1;\n;1;1;1;1;1;\n",
        "A,B,C,D,F\n1.0,1.0,1.0,1.0,1.0\n1.0,S,0.0,0.0,1.0\n1.0,1.0,1.0,0.0,1.0\n1.0,E,0.0,0.0,1.0\n1.0,1.0,1.0,1.0,1."
        "0\n",
        "\"1\",\"1\",\"1\",\"1\",\"1\"\n1,S,0,0,1\n1,1,1,0,1\n1,E,0,0,1\n1,1,1,1,1\n",
        "1.00e+00 1 1 1 1\n1 S 0.00E+00 0 1\n1 1 1 0 1\n1 E 0 0 1\n1 1 1 1 1\n",
        "1\t1\t1\t1\t1\n1\tS\t0\t0\t1\n1\t1\t1\t0\t1\n1\tE\t0\t0\t1\n1\t1\t1\t1\t1\n",
        "1，1，1，1，1\n1，S，0，0，1\n1，1，1，0，1\n1，E，0，0，1\n1，1，1，1，1\n",
        "迷宫一号\n\n#####\n#S  #\n### #\n#E  #\n#####\n", "Mazes\n  #####\n  #M..#\n  ###.#\n  #G..#\n  #####\n",
        "# # # # #\n# S     #\n# # #   #\n# E     #\n# # # # #\n",
        "char maze[5][6] = {\n  \"#####\",\n  \"#S  #\",\n  \"### #\",\n  \"#E  #\",\n  \"#####\"\n};\n",
        "int m[5][5] = {\n{1,1,1,1,1}, // top\n{1,'S',0,0,1},\n{1,1,1,0,1},\n{1,'E',0,0,1},\n{1,1,1,1,1},\n};",
        "[[1,1,1,1,1],[1,\"S\",0,0,1],[1,1,1,0,1],[1,\"E\",0,0,1],[1,1,1,1,1]]",
        "[[1 1 1 1 1]\n [1 S 0 0 1]\n [1 1 1 0 1]\n [1 E 0 0 1]\n [1 1 1 1 1]]\n",
        "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n");
    CAPTURE(text);
    CHECK(rows_of(text) == "#####\n#M..#\n###.#\n#G..#\n#####\n");
}

TEST_CASE("flags settle the walls and the ends, and what is left open is chosen and said") {
    CHECK(rows_of("0000\n0110\n0000", {Cell{1, 1}, Cell{2, 1}, "0"}) == "####\n#MG#\n####\n");
    CHECK(rows_of("█████\n█S·E█\n█████", {.wall = "█"}) == "#####\n#M.G#\n#####\n");
    CHECK(rows_of("#####\n#S.E#\n#####", {.start = Cell{2, 1}}) == "#####\n#.MG#\n#####\n");
    const Imported open = import_maze("11111\n10001\n10001\n10001\n11111", "dir/迷宫.txt");
    CHECK(map_text(open.level.map) == "#####\n#...#\n#.M.#\n#..G#\n#####\n");
    CHECK(open.choices.size() == 2);
    CHECK(open.level.name.in("en") == "迷宫");
}

TEST_CASE("contest mazes and benchmark maps follow their own rules") {
    CHECK(rows_of("o---o---o---o\n|           |\no   o   o   o\n|           |\no   o   o   o\n|           "
                  "|\no---o---o---o\n") == "#######\n#.....#\n#.#.#.#\n#..G..#\n#.#.#.#\n#M....#\n#######\n");
    CHECK(rows_of("type octile\nheight 2\nwidth 4\nmap\n.GST\n@OW.\n", {Cell{0, 0}, Cell{3, 1}}) == "M..#\n###G\n");
}

TEST_CASE("a grid that can't be read for certain is refused with its line") {
    using Refusal = std::pair<std::string, std::size_t>;
    CHECK(refusal_of("000\n010\n000") == Refusal{"import.zero-border", 1});
    CHECK(refusal_of("1111\n1331\n1331\n1111") == Refusal{"import.unknown-symbol", 2});
    CHECK(refusal_of("111111\n10001\n100001\n111111") == Refusal{"import.uneven", 2});
    CHECK(refusal_of("111111\n100001\n100001\n11111") == Refusal{"import.uneven", 4});
    CHECK(refusal_of("1111\n1SS1\n1111") == Refusal{"import.second-start", 2});
    CHECK(refusal_of("1111\n1001\n1111\n\n1111\n1001\n1111") == Refusal{"import.second-maze", 5});
    CHECK(refusal_of("1111\n1001\n1111", {.start = Cell{0, 0}}).first == "import.end-on-wall");
    CHECK(refusal_of("1111\n1001\n1111", {.goal = Cell{9, 0}}).first == "import.end-outside");
    CHECK(refusal_of("type octile\nheight 3\nwidth 2\nmap\n..\n..\n").first == "import.header-size");
    CHECK(refusal_of("o---o---o\n| S    |\no---o---o\n") == Refusal{"import.drawing-shape", 2});
    CHECK(refusal_of("").first == "import.no-grid");
    CHECK(refusal_of(std::string(3000, '1') + "\n" + std::string(3000, '1')).first == "map.too-large");
    CHECK(refusal_of(pack_text("MG")).first == "import.is-pack");
}

TEST_CASE("import makes a level of each file, and writes nothing if one is bad") {
    const Scratch scratch;
    const std::string one = scratch.write("one.txt", "#S.E#");
    const std::string two = scratch.write("two.csv", "1,1,1,1\n1,0,0,1\n1,1,1,1\n");
    const Ran both = run_granary(scratch, {"import", one, two, "-o", scratch / "both.yaml"});
    CHECK(both.status == 0);
    CHECK_CONTAINS(both.err, "--start");
    CHECK_CONTAINS(run_granary(scratch, {"solve", scratch / "both.yaml"}).out, "level 2 (two)");
    const Ran bad =
        run_granary(scratch, {"import", one, scratch.write("z.txt", "000\n010\n000"), "-o", scratch / "no.yaml"});
    CHECK(bad.status == 2);
    CHECK_CONTAINS(bad.err, "--wall");
    CHECK_FALSE(file_exists(scratch / "no.yaml"));
}

TEST_CASE("export draws the whole level, smaller where it is huge") {
    const Scratch scratch;
    const auto picture = [&](const std::string& pack, std::vector<std::string> more = {}) {
        more.insert(more.begin(), {"export", scratch.write("a.yaml", pack), "--force", "-o", scratch / "a.png"});
        REQUIRE(run_granary(scratch, more).status == 0);
        return read_file(scratch / "a.png");
    };
    const auto width_of = [](const std::string& png) {
        return (static_cast<unsigned char>(png[18]) * 256) + static_cast<unsigned char>(png[19]);
    };
    CHECK(width_of(picture(pack_text(kFirstSteps))) == 11 * 64);
    CHECK(picture(pack_text(kFirstSteps), {"--route"}) != picture(pack_text(kFirstSteps)));
    CHECK(width_of(picture("levels: [{generate: {size: 2047x5}}]")) == 2047 * 2);
    CHECK(run_granary(scratch, {"export", scratch / "a.yaml", "-o", scratch / "a.png"}).status == 2);
}

}  // namespace granary
