#include <fmt/format.h>

#include "game/editor/new_levels.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/packs/packs_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

constexpr Point kThumb{500, 300};

struct Phone {
    Scratch scratch;
    Player player{scratch.path()};

    Phone() {
        player.resize(844, 390);
        player.game().uses_touch = true;
    }

    void play(const std::string& level) {
        player.game().screens.push<PlayScreen>(player.game(),
                                               Session::of_pack(parse_pack("levels:\n  - " + level, "a.yaml"), 0));
    }
    void swipe(Point way) { player.drag_finger(kThumb, kThumb + (way * 60)); }
    Cell mouse() { return player.world().mouse.cell(); }

    EditorScreen& edit() {
        open_editor(player.game(), Draft::of_level(starting_level(View::maze)));
        player.settle();
        return player.screen<EditorScreen>();
    }
    Point point_of(Cell cell) {
        return player.screen<EditorScreen>().pane().window().camera().rect_of(cell).centre() *
               (1 / player.app().canvas().scale());
    }
};

constexpr const char* kForkedRoad = R"(map: |
      ##########
      #M.......#
      ####.###.#
      ####.###G#
      ##########
)";

}  // namespace

TEST_CASE_METHOD(Phone, "a swipe runs to the next turning, and a held one to the wall") {
    play(kForkedRoad);
    swipe({1, 0});
    player.wait(120);
    CHECK(mouse() == Cell{4, 1});
    swipe({-1, 0});
    player.wait(120);
    CHECK(mouse() == Cell{1, 1});

    player.finger(SDL_FINGERDOWN, kThumb);
    player.finger(SDL_FINGERMOTION, kThumb + Point{60, 0});
    player.wait(120);
    CHECK(mouse() == Cell{8, 1});
    player.finger(SDL_FINGERMOTION, kThumb + Point{60, 60});
    player.wait(60);
    CHECK(player.world().outcome == Outcome::won);
}

TEST_CASE_METHOD(Phone, "an early swipe waits for its opening, and a tap stops the mouse") {
    play(kForkedRoad);
    swipe({1, 0});
    player.wait(rules::kMazeTicksPerTile + 1);
    swipe({0, 1});
    player.wait(120);
    CHECK(mouse() == Cell{4, 3});
    swipe({0, -1});
    player.wait(2);
    player.tap(kThumb);
    player.wait(120);
    CHECK(mouse() == Cell{4, 2});
}

TEST_CASE_METHOD(Phone, "two thumbs run and jump at once, and the buttons pause and rewind") {
    play(
        "view: side\n    map: |\n      ..............\n      ..............\n      ..............\n      "
        "M..#.........G\n      ##############\n");
    const Point right = player.widget("right").rect.centre();
    const Point jump = player.widget("jump").rect.centre();
    player.finger(SDL_FINGERDOWN, right, 1);
    player.wait(60);
    CHECK(mouse().x == 2);
    player.finger(SDL_FINGERDOWN, jump, 2);
    player.wait(30);
    player.finger(SDL_FINGERUP, jump, 2);
    player.finger(SDL_FINGERUP, right, 1);
    CHECK(mouse().x > 3);

    const Point rewind = player.widget("rewind").rect.centre();
    player.finger(SDL_FINGERDOWN, rewind);
    player.wait(20);
    player.finger(SDL_FINGERUP, rewind);
    CHECK(mouse().x == 2);
    player.tap("pause");
    player.tap("resume");
    CHECK(player.sees<PlayScreen>());
}

TEST_CASE_METHOD(Phone, "a finger that lifts while the game is paused holds nothing afterwards") {
    play(kForkedRoad);
    player.finger(SDL_FINGERDOWN, kThumb, 2);
    player.finger(SDL_FINGERMOTION, kThumb + Point{60, 0}, 2);
    player.wait(2);
    player.tap("pause");
    player.finger(SDL_FINGERUP, kThumb, 2);
    player.tap("resume");
    player.wait(120);
    CHECK(mouse() == Cell{2, 1});
}

TEST_CASE_METHOD(Phone, "in the editor one finger draws, and two zoom without drawing") {
    EditorScreen& editor = edit();
    const Map before = editor.document().map();
    player.tap("tiles");
    player.tap("tile-mud");
    player.app().draw();
    player.drag_finger(point_of({3, 3}), point_of({6, 3}));
    for (int x = 3; x <= 6; ++x) CHECK(editor.document().map()[{x, 3}] == Tile::mud);
    player.tap("undo");
    CHECK(editor.document().map() == before);

    const int zoom = editor.pane().window().zoom_percent();
    const Point first = point_of({3, 3});
    player.finger(SDL_FINGERDOWN, first, 1);
    player.finger(SDL_FINGERMOTION, first + Point{15, 0}, 1);
    player.finger(SDL_FINGERDOWN, first + Point{80, 0}, 2);
    player.finger(SDL_FINGERMOTION, first + Point{200, 0}, 2);
    player.finger(SDL_FINGERUP, first, 1);
    player.finger(SDL_FINGERUP, first, 2);
    CHECK(editor.pane().window().zoom_percent() > 2 * zoom);
    CHECK(editor.document().map() == before);
}

TEST_CASE_METHOD(Phone, "dragging a list scrolls it, and chooses nothing") {
    for (int number = 10; number < 30; ++number)
        scratch.write(fmt::format("packs/{}.yaml", number), std::string("levels:\n  - ") + kForkedRoad);
    player.tap("packs");
    const Point low = player.widget("row-3").rect.centre();
    player.drag_finger(low, player.widget("row-0").rect.centre());
    CHECK(player.screen<PacksScreen>().chosen().file == player.game().campaign);
    player.tap(low);
    CHECK(player.screen<PacksScreen>().chosen().path.filename() == "14.yaml");
}

}  // namespace granary
