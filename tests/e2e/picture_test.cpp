#include "game/level/generator.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/view/greys.hpp"
#include "tests/support/command.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

Map walls_of(Map map) {
    for (Tile& tile : map.tiles()) tile = tile == Tile::wall ? tile : Tile::road;
    return map;
}

/// With a margin. The even rows and columns, which are a maze's walls, are `thin` pixels wide.
Image drawing_of(const Map& map, int thin, int wide, Colour paper = palette::kCream, Colour ink = palette::kInk) {
    constexpr int margin = 11;
    const auto start = [&](int tile) { return margin + (tile / 2 * (thin + wide)) + (tile % 2 * thin); };
    Image image(start(map.width()) + margin, start(map.height()) + margin, Image::Alpha::opaque);
    image.fill({0, 0, image.width(), image.height()}, paper);
    map.area().each([&](Cell cell) {
        if (map[cell] == Tile::wall)
            image.fill(
                {start(cell.x), start(cell.y), start(cell.x + 1) - start(cell.x), start(cell.y + 1) - start(cell.y)},
                ink);
    });
    return image;
}

}  // namespace

TEST_CASE("a picture of a maze is read back, with blocks or lines for walls, sharp or scaled") {
    struct Case {
        int thin;
        int wide;
        int percent;
    };
    const Case row = GENERATE(Case{1, 1, 100}, Case{10, 10, 100}, Case{10, 10, 137}, Case{16, 16, 61}, Case{1, 12, 100},
                              Case{2, 14, 100}, Case{4, 20, 173});
    for (Seed seed = 1; seed <= 5; ++seed) {
        CAPTURE(row.thin, row.wide, row.percent, seed);
        const Map maze =
            walls_of(generate_maze({seed % 2 == 0 ? 9 : 21, 15, cycled(Algorithm{}, static_cast<int>(seed))}, seed));
        const Image sharp = drawing_of(maze, row.thin, row.wide);
        const Greys greys =
            greys_of(sharp.stretched(sharp.width() * row.percent / 100, sharp.height() * row.percent / 100).to_png());
        CHECK(map_text(walls_of(import_picture(greys, {best_threshold(greys)}, "a.png").level.map)) == map_text(maze));
    }
}

TEST_CASE("import takes a picture with light walls, and says what is wrong with one that holds no maze") {
    const Scratch scratch;
    const Map maze = walls_of(generate_maze({9, 7}, 1));
    const std::string path = scratch.write("a.png", drawing_of(maze, 3, 12, palette::kInk, palette::kCream).to_png());
    CHECK(
        walls_of(
            parse_pack(run_granary(scratch, {"import", path, "--wall", "light"}).out, "a.yaml")->pack.levels[0].map) ==
        maze);
    CHECK_CONTAINS(run_granary(scratch, {"import", path, "--threshold", "0"}).err, "no square grid");
    CHECK_CONTAINS(run_granary(scratch, {"import", scratch.write("b.png", "\x89PNG\r\n")}).err, "can't be read");
}

TEST_CASE("a picture that is dropped on the editor is previewed, and becomes a level") {
    const Scratch scratch;
    const Map maze = walls_of(generate_maze({9, 7}, 1));
    Player player(scratch.path());
    player.click("editor");
    player.drop_file(scratch.write("a.png", drawing_of(maze, 8, 8).to_png()));
    player.press(SDLK_RIGHT);
    player.settle();
    player.click("import");
    CHECK(walls_of(player.screen<EditorScreen>().document().map()) == maze);
}

}  // namespace granary
