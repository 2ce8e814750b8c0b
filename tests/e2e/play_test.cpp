#include <thread>

#include "game/editor/new_levels.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/play/closing_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/result_screen.hpp"
#include "game/screens/title_screen.hpp"
#include "game/world/score.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
TEST_CASE("from the title to a win, and on with one key at the next start") {
    const Scratch scratch;
    {
        Player player(scratch.path());
        player.continue_campaign();
        player.wait(100);
        CHECK(player.world().ticks == 0);
        player.win();
        CHECK(player.sees<ResultScreen>());
        CHECK(player.world().outcome == Outcome::won);
        player.press(SDLK_RETURN);
        CHECK(player.screen<PlayScreen>().session().index == 1);
    }
    Player player(scratch.path());
    player.continue_campaign();
    CHECK(player.screen<PlayScreen>().session().index == 1);
}

TEST_CASE("from the title to a time-out, and R retries") {
    const Scratch scratch;
    Player player(scratch.path());
    player.continue_campaign();
    player.press(SDLK_w);
    player.wait((player.world().stage->seconds + 1) * rules::kTicksPerSecond);
    player.app().draw();
    CHECK(player.sees<ResultScreen>());
    CHECK(player.world().outcome == Outcome::timeout);
    CHECK(Scorecard(Progress(scratch.path()), *player.game().campaign).totals().won == 0);
    player.press(SDLK_r);
    CHECK(player.sees<PlayScreen>());
    CHECK(player.world().ticks == 0);
}

TEST_CASE("an arrow that is still held when the result shows leaves the focus on Retry") {
    const Scratch scratch;
    Player player(scratch.path());
    player.continue_campaign();
    player.hold(SDLK_RIGHT);
    player.wait(3000);
    SDL_Event event{};
    event.key.type = SDL_KEYDOWN;
    event.key.repeat = 1;
    event.key.keysym = {SDL_SCANCODE_RIGHT, SDLK_RIGHT, 0, 0};
    player.send(event);
    CHECK(player.screen<ResultScreen>().form().focus_id() == "retry");
}

TEST_CASE("Esc and losing the focus stop the clock") {
    const Scratch scratch;
    Player player(scratch.path());
    player.continue_campaign();
    player.press(SDLK_UP);
    player.wait(5);
    SECTION("Esc") { player.press(SDLK_ESCAPE); }
    SECTION("focus") {
        SDL_Event event{};
        event.window.type = SDL_WINDOWEVENT;
        event.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
        player.send(event);
    }
    player.wait(100);
    CHECK(player.world().ticks == 5);
    player.click("give-up");
    CHECK(player.sees<FarmScreen>());
}

TEST_CASE("in a side level the way starts at the mouse, and is found anew when the mouse leaves it") {
    const Scratch scratch;
    Player player(scratch.path());
    Level level = starting_level(View::side);
    std::swap(level.map[{2, 11}], level.map[{14, 11}]);
    const auto& screen =
        player.game().screens.push<PlayScreen>(player.game(), Session::of_level(Session::Mode::quick, level));
    const auto columns_to_way = [&] {
        // No tick passes meanwhile, or the level's time would run out on a busy machine.
        while (screen.guide().is_searching()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        player.wait(1);
        const std::vector<Vec>& places = screen.guide().way()->places;
        CHECK(engine::cell_at(places.at(places.size() - 1)).x >= 28);
        return std::abs(engine::cell_at(places.at(0)).x - player.world().mouse.cell().x);
    };
    player.press(SDLK_h);
    CHECK(columns_to_way() == 0);

    player.hold(SDLK_LEFT);
    player.wait(70);
    player.release(SDLK_LEFT);
    player.wait(20);
    columns_to_way();
    REQUIRE(player.world().mouse.cell().x < 8);
    CHECK(columns_to_way() <= 2);
}

TEST_CASE("a locked level does not open") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("levels");
    player.press(SDLK_RIGHT);
    player.press(SDLK_RETURN);
    CHECK_FALSE(player.sees<PlayScreen>());
}

TEST_CASE("winning every level leads to the closing screen with their total", "[slow]") {
    const bool is_classic = GENERATE(false, true);
    const Scratch scratch;
    Player player(scratch.path());
    if (is_classic) {
        player.click("classic");
    } else {
        const SharedPackFile file = parse_pack("levels: [{map: M..G}, {map: G...M}]", scratch / "two.yaml");
        player.game().screens.push<PlayScreen>(player.game(), Session::of_pack(file, 0));
    }
    std::int64_t total = 0;
    const auto pack = player.screen<PlayScreen>().session().pack;
    for (const Level& level : pack->levels) {
        player.win();
        player.wait(1);
        CAPTURE(level.id);
        REQUIRE(player.world().outcome == Outcome::won);
        total += score_of(player.world()).total();
        player.press(SDLK_RETURN);
    }
    player.app().draw();
    CHECK(player.screen<ClosingScreen>().total() == total);
    const std::vector<Run> runs = Progress(scratch.path()).runs("classic");
    if (is_classic) CHECK(runs == std::vector<Run>{{runs.at(0).started, total, 10}});
}

TEST_CASE("Quick maze takes a typed size, and N deals another") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("quick");
    player.click("more");
    player.type("120 × 75");
    player.press(SDLK_RETURN);
    player.app().draw();
    const Map first = player.world().stage->map;
    CHECK(first.area() == Area{{0, 0}, {119, 74}});
    player.press(SDLK_n);
    CHECK(player.world().stage->map != first);
}

TEST_CASE("a damaged progress file is told of, and the game starts") {
    const Scratch scratch;
    scratch.write("progress.yaml", "}{");
    Player player(scratch.path());
    CHECK(player.sees<TitleScreen>());
    CHECK_CONTAINS(player.game().toasts.latest(), "progress-damaged.yaml");
}

TEST_CASE("sounds and music each reach the sound device", "[slow]") {
    const Scratch scratch;
    const std::string samples = scratch / "sound.raw";
    SDL_setenv("SDL_DISKAUDIOFILE", samples.c_str(), 1);
    scratch.write("settings.yaml", GENERATE("music: 0", "sound: 0"));
    Player player(scratch.path(), "disk");
    player.game().screens.push<PlayScreen>(player.game(), Session::of_pack(player.game().campaign, 0));
    player.win();
    const auto is_heard = [&] { return read_file(samples).find_first_not_of('\0') != std::string::npos; };
    for (int tries = 0; tries < 1000 && !is_heard(); ++tries) SDL_Delay(10);
    CHECK(is_heard());
}

}  // namespace granary
