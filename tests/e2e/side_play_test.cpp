#include "game/screens/play/play_screen.hpp"
#include "game/view/side/secrets.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/player.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("a level with every moving part is won at the keyboard, and by the solver") {
    const Scratch scratch;
    Player player(scratch.path());
    const SharedPackFile file = read_pack(GRANARY_SOURCE "/tests/e2e/moving-parts.yaml");
    player.game().screens.push<PlayScreen>(player.game(), Session::of_pack(file, 0));
    const auto play_and_draw = [&](int ticks) {
        for (; ticks > 0; ticks -= 20) {
            player.wait(20);
            player.app().draw();
        }
    };
    player.hold(SDLK_RIGHT);
    player.hold(SDLK_UP);
    play_and_draw(720);
    CHECK(player.world().runner.power == Power::big);
    player.release(SDLK_UP);
    player.hold(SDLK_DOWN);
    play_and_draw(20);
    player.release(SDLK_DOWN);
    play_and_draw(180);
    CHECK(player.world().outcome == Outcome::won);
    CHECK(player.world().grain == 3);
    CHECK(solve(player.world().stage).status == Status::winnable);
}

TEST_CASE("a false wall hides the small room behind it until it is entered, and again after a rewind") {
    const World start(make_stage(side_level("......####.. ...M..:.*#.G ############")));
    Secrets secrets(*start.stage);
    CHECK(secrets.hides({6, 1}));
    CHECK(secrets.hides({8, 1}));
    CHECK_FALSE(secrets.hides({5, 1}));
    CHECK_FALSE(secrets.hides({11, 1}));
    World world = start;
    for (int tick = 0; tick < 60; ++tick) {
        step(world, {Input::key_of(Direction::right)});
        secrets.observe(world);
    }
    CHECK(secrets.cover_of({8, 1}) == 0);
    secrets.observe(start);
    CHECK(secrets.hides({8, 1}));
}

}  // namespace granary
