#include "engine/media/offscreen.hpp"
#include "game/view/plan.hpp"
#include "game/view/resources.hpp"
#include "game/view/route_line.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

/// Three tiles of 64 pixels, round `centre`.
Image drawn(const Map& map, View view, Point centre, void (*on_ground)(const Canvas&) = nullptr) {
    const Resources resources = Resources::find();
    const engine::Offscreen target(192, 64);
    engine::Graphics graphics(target.renderer(), resources.sprites(), resources.fonts());
    const Canvas canvas(graphics, 1);
    draw_map(canvas, {canvas.bounds(), 64, centre}, canvas.bounds(), {map, Theme::barn, "", view}, [&] {
        if (on_ground != nullptr) on_ground(canvas);
    });
    Image copy(192, 64, Image::Alpha::opaque);
    copy.draw(target.image(), 0, 0);
    return copy;
}

}  // namespace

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

TEST_CASE("grain lies on top of what is drawn on a maze's ground, and mud below it") {
    const Image image = drawn(map_from(".*~"), View::maze, {1.5, 0.5},
                              [](const Canvas& canvas) { canvas.fill(canvas.bounds(), Colour::hex(0x0000FF)); });
    CHECK((image.row(32)[32] & 0xFFFFFFU) == 0x0000FFU);
    CHECK((image.row(28)[96] & 0xFFFFFFU) != 0x0000FFU);
    CHECK((image.row(32)[160] & 0xFFFFFFU) == 0x0000FFU);
}

TEST_CASE("outside play, a side level's backdrop pans with its tiles") {
    const Map map(20, 3, Tile::road);
    const Image before = drawn(map, View::side, {8, 0.5});
    const Image after = drawn(map, View::side, {9, 0.5});
    for (int y = 0; y < before.height(); ++y)
        REQUIRE(std::ranges::equal(before.row(y).subspan(64), after.row(y).first(128)));
}

}  // namespace granary
