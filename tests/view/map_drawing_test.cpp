#include "engine/media/offscreen.hpp"
#include "game/view/plan.hpp"
#include "game/view/resources.hpp"
#include "game/view/route_line.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("a plan leaves a side level's pits open, and closes a maze") {
    const Map map = map_from("M.G #.#");
    const Image side = plan_image({map, Theme::barn, "", View::side}, 3, 4, {}, 1);
    CHECK(side.row(3)[1] != side.row(1)[0]);
    CHECK(side.row(3)[0] == side.row(1)[0]);
    const Image maze = plan_image({map, Theme::barn, ""}, 3, 4, {}, 1);
    CHECK(maze.row(3)[1] == maze.row(1)[0]);
}

TEST_CASE("a plan gives each key the colour of its own door") {
    const Map map = map_from("xyz XYZ");
    const Image plan = plan_image({map, Theme::hedge, ""}, 3, 2, {}, 1);
    for (std::size_t key = 0; key < 3; ++key) {
        CHECK(plan.row(0)[key] == plan.row(1)[key]);
        CHECK(plan.row(0)[key] != plan.row(0)[(key + 1) % 3]);
    }
}

TEST_CASE("a route runs on to the window's edge, above the camera's viewport") {
    const Resources resources = Resources::find();
    const engine::Offscreen target(40, 200);
    engine::Graphics graphics(target.renderer(), resources.sprites(), resources.fonts());
    std::vector<Cell> route;
    Area{{0, 0}, {0, 30}}.each([&route](Cell cell) { route.push_back(cell); });
    draw_route_line({graphics, 1}, {{0, 100, 40, 100}, 20, {0.5, 20}}, route, {Colour{}});
    CHECK((target.image().row(0)[20] & 0xFFFFFFU) == 0xFFFFFFU);
}

}  // namespace granary
