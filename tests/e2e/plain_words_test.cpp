#include <regex>
#include <string>

#include "game/screens/dialog.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

std::string ask_for_details(Player& player) {
    player.press(SDLK_ESCAPE);
    player.click("details");
    return player.screen<Dialog>().text();
}

}  // namespace

TEST_CASE("the pause menu's details are enough to play a quick maze again") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("quick");
    player.click("play");
    const Map first = player.world().stage->map;
    const std::string details = ask_for_details(player);
    CHECK(details.starts_with("Size 25x15, generator Backtracker, loops 0%"));
    std::smatch seed;
    REQUIRE(std::regex_search(details, seed, std::regex("seed ([0-9]+)")));

    player.click("ok");
    player.click("give-up");
    player.click("more");
    player.click("seed");
    player.type(seed.str(1));
    player.click("play");
    CHECK(player.world().stage->map == first);
}

TEST_CASE("a quick puzzle has its seed in the details, and not in its name") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("quick");
    player.click("kind");
    player.click("play");
    player.settle();
    CHECK(player.screen<PlayScreen>().session().level().name.in("en") == "Puzzle");
    CHECK_CONTAINS(ask_for_details(player), "seed ");
}

}  // namespace granary
