#include "game/view/maze/lantern.hpp"

#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("the lantern's light goes along roads, and what it has lit is remembered") {
    World world(stage_from("M........... ###########. ...........G"));
    Lantern lantern(world);
    CHECK(lantern.lights({4, 0}));
    CHECK_FALSE(lantern.has_seen({6, 0}));
    CHECK_FALSE(lantern.has_seen({0, 2}));
    for (int tick = 0; tick < 130; ++tick) {
        step(world, {Input::key_of(Direction::right)});
        lantern.follow(world);
    }
    CHECK(lantern.has_seen({0, 0}));
    CHECK_FALSE(lantern.lights({0, 0}));
}

}  // namespace granary
