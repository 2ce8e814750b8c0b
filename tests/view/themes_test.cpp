#include "game/view/themes.hpp"

#include <cmath>

#include "engine/media/offscreen.hpp"
#include "engine/media/window.hpp"
#include "game/files/disk.hpp"
#include "game/view/daylight.hpp"
#include "game/view/resources.hpp"
#include "game/view/scenery.hpp"
#include "game/view/screen_shape.hpp"
#include "game/view/side/room.hpp"
#include "game/view/side/whole_map.hpp"
#include "game/view/world_view.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

/// The mean of the red, green and blue of a level's picture when so many seconds are left.
double brightness_at(const Level& level, int seconds_left, bool high_contrast = false, bool in_3d = false) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    const Resources resources = Resources::find();
    const engine::Window window("", 640, 480);
    engine::Graphics graphics(window.renderer(), resources.sprites(), resources.fonts());
    graphics.comfort.high_contrast = high_contrast;
    World world(make_stage(level));
    world.ticks_left = seconds_left * rules::kTicksPerSecond;
    const auto view = WorldView::of(world, level);
    if (in_3d) view->look_along(Direction::right);
    view->draw({graphics, 0.5}, {world});
    std::vector<std::uint8_t> bytes(std::size_t{3} * 640 * 480);
    REQUIRE(SDL_RenderReadPixels(window.renderer(), nullptr, SDL_PIXELFORMAT_RGB24, bytes.data(), 3 * 640) == 0);
    double sum = 0;
    for (std::size_t byte = 0; byte < bytes.size(); byte += 7) sum += bytes[byte];
    return 7 * sum / static_cast<double>(bytes.size());
}

Level minute_level(Theme theme, View view) {
    Level level;
    level.theme = theme;
    level.view = view;
    level.seconds = 60;
    level.map = view == View::maze ? map_from("####### #M.~.G# #######")
                                   : map_from(R"(............ ............ M../#\..#..G ######.##### ######.#####)");
    return level;
}

}  // namespace

TEST_CASE("every theme and every decor has its drawings, in the size that the table gives") {
    const Resources resources = Resources::find();
    const auto has = [&](const std::string& name) { return file_exists(resources.sprites() / (name + ".svg")); };
    for (const Scenery& kind : kScenery) {
        CAPTURE(kind.name);
        const Image drawing =
            Image::from_svg(resources.sprites() / (kind.sprite() + ".svg"), static_cast<int>(kind.units.x), 999);
        CHECK(std::abs(drawing.height() - kind.units.y) <= 1);
    }
    for (const std::string_view look : keywords(Decor{})) CHECK(scenery_named(look).name == look);
    for (const std::string_view name : keywords(Theme{})) {
        CAPTURE(name);
        const Theme theme = parse_keyword<Theme>(name).value();
        const ThemeLook& look = look_of(theme);
        CHECK(file_exists(resources.music() / (keyword(theme) + ".ogg")));
        for (const auto& names : {look.country.trees, look.country.bushes}) {
            for (const std::string_view prop : names) CHECK(has(scenery_named(prop).sprite()));
        }
        for (const std::string_view prop : look.country.landmarks) CHECK(has(scenery_named(prop).sprite()));
        CHECK((look.country.fence.empty() || has(scenery_named(look.country.fence).sprite())));
        CHECK(has(std::string(look.clouds)));
        for (const std::string_view tuft : look.country.tufts) CHECK(has("tuft-" + std::string(tuft)));
        for (const std::string_view decal : look.wall_decals) CHECK(has(std::string(decal)));
        for (const std::string_view decal : look.floor_decals) CHECK(has(std::string(decal)));
        for (int width = 1; width <= 3 && !look.is_outdoors(); ++width) {
            for (const char* part : {"wall", "pillar", "brace", "pane", "view", "window", "hung-1", "hung-2",
                                     "standing-1", "standing-2", "standing-3"})
                CHECK(has(room_of(Map(width, 1, Tile::road), theme) + std::string("-") + part));
        }
        if (!look.is_outdoors()) continue;
        CHECK(has(std::string(look.drift)));
        for (const char* part : {"-top-1", "-top-2", "-corner-left", "-corner-right", "-slope-up", "-slope-down",
                                 "-growth-1", "-growth-2", "-growth-3", "-growth-4"})
            CHECK(has(std::string(look.terrain.turf) + part));
        for (const std::string_view fill : {look.terrain.fill, look.terrain.deep_fill}) {
            for (const char* part :
                 {"-inside", "-edge-left", "-edge-right", "-edge-bottom", "-decal-1", "-decal-2", "-decal-3"})
                CHECK((fill.empty() || has(std::string(fill) + part)));
        }
    }
}

TEST_CASE("a backdrop's strips end in the colours that go on below them") {
    const Theme theme = GENERATE(Theme::hedge, Theme::wheat, Theme::mill, Theme::winter);
    std::size_t depth = 0;
    for (const std::string layer : {"far-", "middle-", "near-"}) {
        const Image strip = Image::from_svg(Resources::find().sprites() / (layer + keyword(theme) + ".svg"), 512, 512);
        CHECK(strip.row(strip.height() - 1)[100] == look_of(theme).terrain.below_strips[depth++].argb());
    }
}

TEST_CASE("the light fades as the clock runs, in every view, and not in high contrast") {
    const Theme theme = GENERATE(Theme::hedge, Theme::wheat, Theme::barn, Theme::mill, Theme::winter);
    CAPTURE(keyword(theme));
    const Level maze = minute_level(theme, View::maze);
    const Level side = minute_level(theme, View::side);
    CHECK(brightness_at(maze, 2) < 0.9 * brightness_at(maze, 60));
    CHECK(brightness_at(side, 2) < 0.95 * brightness_at(side, 60));
    CHECK(brightness_at(maze, 2, false, true) < 0.9 * brightness_at(maze, 60, false, true));
    CHECK(brightness_at(maze, 2, true) == brightness_at(maze, 60, true));
    CHECK(brightness_at(side, 2, true) == brightness_at(side, 60, true));
}

TEST_CASE("every view can be drawn in a window of a pixel or two") {
    const Resources resources = Resources::find();
    const engine::Offscreen target(GENERATE(1, 3), 1);
    engine::Graphics graphics(target.renderer(), resources.sprites(), resources.fonts());
    const Canvas canvas(graphics, layout_scale(Canvas(graphics, 1).bounds()));
    const Level level = minute_level(Theme::mill, GENERATE(View::maze, View::side));
    const World world(make_stage(level));
    const auto view = WorldView::of(world, level);
    CHECK_NOTHROW(view->draw(canvas, {world}));
    view->look_along(Direction::right);
    CHECK_NOTHROW(view->draw(canvas, {world}));
}

TEST_CASE("the sun sets with the last second, and rests where there is no limit") {
    const Level level = minute_level(Theme::hedge, View::maze);
    World world(make_stage(level));
    CHECK(lamplight_at(hour_of(world, level.theme)) == 0);
    world.ticks_left = 0;
    CHECK(hour_of(world, level.theme) == 1);
    CHECK(lamplight_at(1) == 1);
    CHECK(hour_of(World(make_stage(side_level("M.G ###"))), level.theme) == look_of(level.theme).resting_hour);
}

TEST_CASE("no wall or plank crosses what is on a room's far wall") {
    engine::Random dice(GENERATE(1U, 2U, 3U));
    Map map(120, 16, Tile::road);
    Area{{0, 14}, {119, 15}}.each([&](Cell cell) { map[cell] = Tile::wall; });
    for (int ledge = 0; ledge < 25; ++ledge) {
        const Cell start{dice.below(116), dice.below(14)};
        Area{start, start + Cell{3, 0}}.each([&](Cell cell) { map[cell] = ledge % 2 == 0 ? Tile::wall : Tile::plank; });
    }
    int windows = 0;
    int crossed = 0;
    for (const Furnishing& thing : furnishings_in({map, Theme::barn, "", View::side}, map.area())) {
        windows += thing.part == "window" ? 1 : 0;
        thing.cells.each([&](Cell cell) { crossed += map.at_or(cell, Tile::wall) == Tile::road ? 0 : 1; });
    }
    CHECK(windows >= 5);
    CHECK(crossed == 0);
}

TEST_CASE("a long level's whole map is cut into lines that show every column once, and nothing else") {
    const Map map(GENERATE(20, 121, 400, 2047), 16, Tile::road);
    const Rect room{10, 80, 1260, 580};
    int next_column = 0;
    for (const Camera& line : cameras_for_lines(map, room, 72)) {
        CHECK(line.tile >= std::min(std::floor(room.w / map.width()), 36.0));
        CHECK(std::lround(line.to_place(line.viewport.corner()).x) == next_column);
        CHECK(std::lround(line.viewport.h / line.tile) == 16);
        CHECK(room.inset(-1).contains(line.viewport.corner()));
        CHECK(room.inset(-1).contains({line.viewport.right(), line.viewport.bottom()}));
        next_column += static_cast<int>(std::lround(line.viewport.w / line.tile));
    }
    CHECK(next_column == map.width());
}

}  // namespace granary
