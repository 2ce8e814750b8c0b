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

}  // namespace granary
