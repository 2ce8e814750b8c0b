#include "engine/platform/clipboard.hpp"
#include "game/campaign/scorecard.hpp"
#include "game/screens/editor/editor_screen.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/routes/routes_screen.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("the routes screen steps a search, walks the routes and counts them, as does the editor") {
    const Scratch scratch;
    Player player(scratch.path());
    open_editor(player.game(), Draft::of_level(level_from("M.. ... ..G")));
    player.settle();
    CHECK_CONTAINS(player.screen<EditorScreen>().status(), "12 routes");
    player.press(SDLK_r);
    const auto& routes = player.screen<RoutesScreen>();
    player.press(SDLK_2);
    player.press(SDLK_RIGHT);
    player.press(SDLK_RIGHT);
    CHECK(routes.status() == "Tiles visited: 2");
    player.press(SDLK_SPACE);
    player.wait(120);
    CHECK(routes.status() == "Found a way of 4 steps. Tiles visited: 9");
    player.press(SDLK_5);
    player.settle();
    player.press(SDLK_RIGHT, KMOD_SHIFT);
    player.settle();
    CHECK(routes.status() == "Route 12 of 12, 8 steps");
    player.click("first");
    CHECK(routes.status() == "Route 1 of 12, 4 steps");
}

TEST_CASE("an attempt that has looked at a route counts as won and sets no record") {
    const Scratch scratch;
    Player player(scratch.path());
    player.continue_campaign();
    SECTION("the way in play") { player.press(SDLK_h); }
    SECTION("the routes screen") {
        player.press(SDLK_ESCAPE);
        player.click("routes");
        player.press(SDLK_ESCAPE);
        player.press(SDLK_ESCAPE);
    }
    player.win();
    const Scorecard scorecard(player.game().progress, *player.game().campaign);
    CHECK(scorecard[0].is_won);
    CHECK(scorecard[0].record == nullptr);
    player.press(SDLK_r);
    CHECK_FALSE(player.screen<PlayScreen>().attempt().is_assisted());
}

TEST_CASE("a search steps back, follows the chosen order, runs beside the others, and a pasted answer is marked") {
    const Scratch scratch;
    Player player(scratch.path());
    const Level hook = parse_pack(R"(levels: [{map: "M..\n.#.\n.#G"}])", "a")->pack.levels[0];
    const RoutesScreen& routes =
        player.game().screens.push<RoutesScreen>(player.game(), make_stage(hook), Theme::hedge, "");
    for (int step = 0; step < 4; ++step) player.press(SDLK_RIGHT);
    CHECK(routes.status() == "Found a way of 4 steps. Tiles visited: 5");
    player.press(SDLK_LEFT);
    CHECK(routes.status() == "Tiles visited: 4");
    while (!player.widget("order").text.starts_with("Order: ↓")) player.click("order");
    player.wait(120);
    CHECK(routes.status() == "Found a way of 4 steps. Tiles visited: 7");
    player.click("compared");
    player.wait(120);
    CHECK(routes.status() == "Steps made: 8");

    engine::set_clipboard_text("(1,1) (1,3) (3,3)");
    player.press(SDLK_v, KMOD_CTRL);
    player.click("notation");
    player.settle();
    CHECK_CONTAINS(player.app().outline().texts.back(), "move 3 (R, from 1,3 to 2,3) can't be made");
    player.click("notation");
    player.click("notation");
    player.settle();
    CHECK(player.app().outline().texts.back() == "won in 4 moves");
}

}  // namespace granary
