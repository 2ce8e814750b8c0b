#include "game/screens/play/defeat.hpp"
#include "game/screens/play/play_screen.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

Level level_to_lose(View view, const char* rows) {
    Level level;
    level.view = view;
    level.map = map_from(rows);
    return level;
}

}  // namespace

TEST_CASE("a defeat is named for its cause") {
    struct Case {
        View view;
        const char* rows;
        Direction held;
        const char* word;
    };
    const Case lost = GENERATE(Case{View::maze, "M..C..G", Direction::right, "caught"},
                               Case{View::maze, "GM^", Direction::right, "snapped"},
                               Case{View::side, "...... M.^..G ######", Direction::right, "spiked"},
                               Case{View::side, "......... M.......G ##.....##", Direction::right, "fell"},
                               Case{View::side, "...... M..t.G ######", Direction::right, "hurt"});
    World world(make_stage(level_to_lose(lost.view, lost.rows)));
    while (world.outcome == Outcome::unfinished) step(world, {Input::key_of(lost.held)});
    CHECK(ending_word(world) == lost.word);
}

TEST_CASE("a blow holds the game for a moment, which costs no time, and not with reduced motion") {
    const Scratch scratch;
    Player player(scratch.path());
    const bool is_calm = GENERATE(false, true);
    player.game().change_settings([is_calm](Settings& settings) { settings.reduced_motion = is_calm; });
    const Level level = level_to_lose(View::side, ".M.... ...... ...... #t#..G ######");
    auto& screen =
        player.game().screens.push<PlayScreen>(player.game(), Session::of_level(Session::Mode::playtest, level));
    player.hold(SDLK_DOWN);
    const World& world = screen.attempt().world();
    for (int tick = 0; tick < 60 && world.mouse.velocity.y >= 0; ++tick) player.wait(1);
    REQUIRE(world.mouse.velocity.y < 0);  // off the turtle's back
    const int left = world.ticks_left;
    player.wait(5);
    CHECK(left - world.ticks_left == (is_calm ? 5 : 1));
}

}  // namespace granary
