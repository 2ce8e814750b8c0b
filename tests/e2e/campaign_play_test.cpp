#include "game/campaign/scorecard.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/result_screen.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

Scorecard saved_standing(Player& player) { return {player.game().progress, *player.game().campaign}; }

const Level& start(Player& player, const char* id) {
    const SharedPackFile& file = player.game().campaign;
    return player.game()
        .screens.push<PlayScreen>(player.game(), Session::of_pack(file, find_level(file->pack, id).value()))
        .session()
        .level();
}

}  // namespace

TEST_CASE("medals come from different runs, and a rival of the fastest races alongside") {
    const Scratch scratch;
    Player player(scratch.path());
    const Level& level = start(player, "three-lanes");
    player.play(parse_recording(level.grain_proof));
    CHECK(saved_standing(player).totals().medals == 2);
    player.press(SDLK_r);
    player.win();
    CHECK(Scorecard(Progress(scratch.path()), *player.game().campaign).totals().medals == 3);

    player.press(SDLK_r);
    player.play(parse_recording("L50"));
    CHECK(player.screen<PlayScreen>().rivals().front().body.cell() == Cell{1, 1});
    player.game().change_settings([](Settings& settings) { settings.shows_rival = false; });
    CHECK(player.screen<PlayScreen>().rivals().empty());
}

TEST_CASE("a skipped level opens the next, and each theme has its music") {
    const Scratch scratch;
    Player player(scratch.path());
    start(player, "the-old-bower");
    CHECK(player.game().audio.music() == "hedge");
    player.press(SDLK_ESCAPE);
    player.click("skip");
    player.continue_campaign();
    player.press(SDLK_ESCAPE);
    player.click("give-up");
    player.press(SDLK_PAGEDOWN);
    player.press(SDLK_RETURN);
    CHECK(player.game().audio.music() == "barn");
    const Scorecard scorecard(Progress(scratch.path()), *player.game().campaign);
    CHECK(scorecard[find_level(player.game().campaign->pack, "over-the-threshold").value()].is_open);
    CHECK_FALSE(scorecard[9].is_won);
}

TEST_CASE("the result screen replays the player's run or the solver's") {
    const Scratch scratch;
    Player player(scratch.path());
    player.play(parse_recording(start(player, "three-lanes").grain_proof));
    const int own_ticks = player.world().ticks;
    player.wait(60);
    player.click("watch");
    const bool is_own = GENERATE(true, false);
    player.click(is_own ? "watch-own" : "watch-solver");
    player.settle();
    player.wait(own_ticks + 60);
    CHECK(player.world().outcome == Outcome::won);
    CHECK((player.world().ticks == own_ticks) == is_own);
    player.press(SDLK_ESCAPE);
    CHECK(player.sees<ResultScreen>());
    CHECK(saved_standing(player)[player.screen<PlayScreen>().session().index].record->ticks == own_ticks);
}

TEST_CASE("an assisted win opens the next level, and sets no record") {
    const Scratch scratch;
    Player player(scratch.path());
    Recording proof = parse_recording(player.game().campaign->pack.levels[0].proof);
    SECTION("at half speed") {
        player.game().change_settings([](Settings& settings) { settings.speed = 50; });
        player.continue_campaign();
        for (Recording::Stretch& stretch : proof.stretches) stretch.ticks *= 2;
        proof.stretches.back().ticks += 2;
    }
    SECTION("past the time limit") {
        player.game().change_settings([](Settings& settings) { settings.time_limit = false; });
        player.continue_campaign();
        player.play(parse_recording("R4000"));
    }
    SECTION("rewound out of a defeat") {
        player.continue_campaign();
        player.play(parse_recording("R4000"));
        REQUIRE(player.sees<ResultScreen>());
        player.click("rewind");
        player.hold(SDLK_BACKSPACE);
        player.wait(1000);
        player.release(SDLK_BACKSPACE);
        player.wait(100);
        CHECK(player.world().ticks == 0);
    }
    player.play(proof);
    CHECK(player.world().outcome == Outcome::won);
    CHECK(saved_standing(player)[1].is_open);
    CHECK(saved_standing(player)[0].record == nullptr);
}

}  // namespace granary
