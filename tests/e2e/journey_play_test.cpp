#include "engine/platform/clipboard.hpp"
#include "game/screens/daily_screen.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/journey/level_select.hpp"
#include "game/screens/journey/story_screen.hpp"
#include "game/screens/play/closing_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

void win_by_proof(Player& player) {
    player.play_proof(player.screen<PlayScreen>().session().level());
    player.wait(60);
}

}  // namespace

TEST_CASE("one key goes from the title into the story, which is told once and can be read again on the map") {
    const Scratch scratch;
    Player player(scratch.path());
    player.press(SDLK_RETURN);
    REQUIRE(player.sees<StoryScreen>());
    player.press(SDLK_ESCAPE);
    win_by_proof(player);
    player.press(SDLK_ESCAPE);
    REQUIRE(player.sees<FarmScreen>());
    CHECK(player.screen<FarmScreen>().chosen() == 1);
    player.click("story");
    CHECK(player.sees<StoryScreen>());
    player.game().screens.return_to(*player.game().screens.screens().front());
    player.press(SDLK_RETURN);
    REQUIRE(player.sees<PlayScreen>());
    CHECK(player.screen<PlayScreen>().session().index == 1);
}

TEST_CASE("the map is worked by keys, pointer and touch, and a locked stone says what opens it") {
    const Scratch scratch;
    Player player(scratch.path());
    player.click("levels");
    const FarmScreen& map = player.screen<FarmScreen>();
    player.click("level-4");
    CHECK(map.chosen() == 3);
    player.press(SDLK_RETURN);
    CHECK(player.sees<FarmScreen>());
    CHECK(player.game().toasts.texts().back() == "Win or skip level 3 to go on.");
    player.press(SDLK_PAGEDOWN);
    CHECK(player.game().campaign->pack.levels[map.chosen()].id == "over-the-threshold");
    player.press(SDLK_PAGEUP);
    player.wait(120);
    const double before = player.widget("level-3").rect.x;
    player.drag_finger({700, 130}, {660, 130});
    CHECK(player.widget("level-3").rect.x < before);
    player.press(SDLK_l);
    CHECK(player.sees<LevelSelect>());
    player.press(SDLK_ESCAPE);
    player.tap("level-2");
    player.tap("level-2");
    CHECK(player.screen<PlayScreen>().session().index == 1);
}

TEST_CASE("the arrow keys reach every stone of the campaign, and of a pack without a map") {
    const Scratch scratch;
    Player player(scratch.path());
    const SharedPackFile file =
        GENERATE(true, false) ? player.game().campaign : read_pack(GRANARY_SOURCE "/tests/files/format-1/pack.yaml");
    FarmScreen& map = player.game().screens.push<FarmScreen>(player.game(), file);
    std::set<std::size_t> reached{0};
    const auto press = [&map](SDL_Keycode key) { map.handle({.kind = InputEvent::Kind::key_down, .key = key}); };
    engine::Random dice(1);
    for (int presses = 0; presses < 200'000 && reached.size() < file->pack.levels.size(); ++presses) {
        press(std::array{SDLK_LEFT, SDLK_RIGHT, SDLK_UP, SDLK_DOWN}[dice.next() % 4]);
        reached.insert(map.chosen());
    }
    CHECK(reached.size() == file->pack.levels.size());
}

TEST_CASE("the main road is played through: Next within a chapter, the map after a boss, and then the ending",
          "[slow]") {
    const Scratch scratch;
    Player player(scratch.path());
    const Journey& journey = player.game().campaign->journey;
    player.press(SDLK_RETURN);
    for (std::optional<std::size_t> level = 0; level; level = journey.level_after(*level)) {
        CAPTURE(*level);
        if (player.sees<FarmScreen>()) player.press(SDLK_RETURN);
        REQUIRE(player.sees<StoryScreen>() == journey.stones[*level].scene.has_value());
        if (player.sees<StoryScreen>()) player.press(SDLK_RETURN);
        REQUIRE(player.screen<PlayScreen>().session().index == *level);
        const Stage& stage = *player.world().stage;
        if (stage.has_step_rules &&
            !stage.is_step_puzzle()) {  // whose proof holds a key down to push, as no player can
            player.press(SDLK_ESCAPE);
            player.click("skip");
            continue;
        }
        win_by_proof(player);
        REQUIRE(player.world().outcome == Outcome::won);
        player.press(SDLK_RETURN);
        CHECK(player.sees<FarmScreen>() == (journey.stones[*level].is_boss && journey.level_after(*level)));
    }
    REQUIRE(player.sees<StoryScreen>());
    player.press(SDLK_RETURN);
    CHECK(player.screen<StoryScreen>().form().captions().front().text == "Credits");
    player.press(SDLK_RETURN);
    CHECK(player.sees<ClosingScreen>());
}

TEST_CASE("the daily run is played level by level, and its result is copied", "[slow]") {
    const Scratch scratch;
    Player player(scratch.path());
    open_daily_run(player.game(), std::chrono::year(2027) / 1 / 1);
    player.settle();
    CHECK_FALSE(player.widget("copy").enabled);
    player.press(SDLK_RETURN);
    for (int level = 0; level < kDailyLevels; ++level) {
        win_by_proof(player);
        player.press(SDLK_RETURN);
    }
    REQUIRE(player.sees<DailyScreen>());
    player.app().draw();
    CHECK_CONTAINS(player.app().outline().texts.back(), "new levels come tomorrow");
    player.press(SDLK_RETURN);
    const std::string text = engine::clipboard_text();
    CHECK(text.starts_with("Granary daily run 2027-01-01: 5/5\n🌿 ⭐"));
    CHECK(text.ends_with("\n🔥 1 day in a row"));
}

}  // namespace granary
