#include "game/campaign/scorecard.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/player.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

struct Puzzler {
    Scratch scratch;
    Player player{scratch.path()};
    SharedPackFile file;

    void open(std::string_view rows, const std::string& fields = "") {
        file = parse_pack(pack_text(rows, "time: none\n" + fields), "a.yaml");
        player.game().screens.push<PlayScreen>(player.game(), Session::of_pack(file, 0));
    }
    void tap_keys(std::string_view moves, int ticks_each = 30) {
        constexpr std::array keys{SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_UP, SDLK_SPACE};
        for (const char letter : moves) {
            player.press(letter == 'Z' ? SDLK_BACKSPACE : keys[static_cast<std::size_t>(move_named(letter))]);
            player.wait(ticks_each);
        }
    }
    void hold_for(SDL_Keycode key, int ticks) {
        player.hold(key);
        player.wait(ticks);
        player.release(key);
    }
    void click_on(Cell cell) {
        player.app().draw();
        const Point point = player.screen<PlayScreen>().point_of(cell).value();
        player.pointer_button(point, true);
        player.pointer_button(point, false);
        player.wait(200);
    }
    std::string picture() { return picture_of(player.world()); }
    std::string notice() {
        player.settle();
        while (player.screen<PlayScreen>().guide().is_searching()) player.wait(1);
        return player.screen<PlayScreen>().notice_text();
    }
    std::string medals() {
        const Scorecard card(player.game().progress, *file);
        std::string earned;
        for (const Medal& medal : card[0].medals) earned += medal.is_earned ? medal.name() + " " : "";
        return earned;
    }
};

}  // namespace

TEST_CASE_METHOD(Puzzler, "a held key stops at a sack, each press pushes once, and a failed push says why") {
    open("M..S..* ######G");
    hold_for(SDLK_RIGHT, 120);
    CHECK(picture() == "..MS..* ######G");
    hold_for(SDLK_RIGHT, 120);
    CHECK(picture() == "...MS.* ######G");
    tap_keys("RR");
    CHECK(picture() == "....MS* ######G");
    CHECK(notice() == "The sack is stopped by: Grain.");
}

TEST_CASE_METHOD(Puzzler, "quick presses each count, and a held key stops short of Old Tom") {
    open("M......# ######.# G#####T#");
    tap_keys("RL", 2);
    player.wait(60);
    CHECK(player.world().pieces.moves == 2);
    player.press(SDLK_r);
    hold_for(SDLK_RIGHT, 300);
    CHECK(player.world().outcome == Outcome::unfinished);
    CHECK(player.world().pieces.moves > 0);
    tap_keys("W");
    CHECK(player.world().outcome == Outcome::caught);
}

TEST_CASE_METHOD(Puzzler, "undo takes back a defeat, and costs only the par and the record") {
    open("G.*M.T", "par-moves: 3\n");
    tap_keys("R", 100);
    REQUIRE(player.sees<ResultScreen>());
    tap_keys("Z");
    CHECK(picture() == "G.*M.T");

    player.press(SDLK_ESCAPE);
    player.press(SDLK_q);
    open("G*M...T", "par-moves: 2\n");
    tap_keys("WZLL");
    CHECK(medals() == "finish grain ");
    CHECK(Progress(scratch.path()).rewound_wins("a", fingerprint(file->pack.levels[0])).has_all_grain);
    player.press(SDLK_r);
    tap_keys("LL");
    CHECK(medals() == "finish grain par ");
    CHECK(Progress(scratch.path()).record("a", fingerprint(file->pack.levels[0]))->moves == 2);
}

TEST_CASE_METHOD(Puzzler, "Show the way gives the next moves, and says how far to undo from a lost state") {
    open("....... .M.S..G .......", "need: {sacks: 1}\n");
    player.press(SDLK_h);
    CHECK(notice() == "Next:  → → → →");
    tap_keys("URRDLL");
    CHECK(notice() == "There is no win from here. Moves to undo: 3.");
    tap_keys("ZZZ");
    CHECK_CONTAINS(notice(), "Next:");
}

TEST_CASE_METHOD(Puzzler, "in mud, Show the way takes the quicker road and not the shorter") {
    open("M~~~~G ......");
    player.press(SDLK_h);
    notice();
    player.wait(1);
    CHECK(player.screen<PlayScreen>().guide().way()->cells.at(1) == Cell{0, 1});
}

TEST_CASE_METHOD(Puzzler, "a click walks round sacks, pushes one beside the mouse, and refuses a walk into Old Tom") {
    open("M.S..#G .....#.");
    click_on({3, 0});
    CHECK(picture() == "..SM.#G .....#.");
    click_on({2, 0});
    CHECK(picture() == ".SM..#G .....#.");
    open("M.....T#G");
    click_on({3, 0});
    CHECK(player.world().pieces.moves == 0);
}

TEST_CASE_METHOD(Puzzler, "in a maze a turn is taken two tiles early or four ticks late, and no more") {
    const auto [ticks, turns] =
        GENERATE(std::pair(19, false), std::pair(20, true), std::pair(28, true), std::pair(40, true),
                 std::pair(41, true), std::pair(44, true), std::pair(45, false));
    open("M.......G ####.####");
    hold_for(SDLK_RIGHT, ticks);
    hold_for(SDLK_DOWN, 60);
    CAPTURE(ticks);
    CHECK((player.world().last_centre == Cell{4, 1}) == turns);
}

TEST_CASE_METHOD(Puzzler, "Quick maze makes a puzzle of the chosen kind, and then another") {
    player.click("quick");
    player.click("kind");
    player.click("play");
    player.settle();
    const Map first = player.world().stage->map;
    CHECK(player.world().stage->tom);
    player.press(SDLK_n);
    player.settle();
    CHECK(player.world().stage->map != first);
}

}  // namespace granary
