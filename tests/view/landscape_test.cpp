#include "game/view/maze/landscape.hpp"

#include <set>

#include "game/view/cells.hpp"
#include "game/view/themes.hpp"
#include "tests/support/levels.hpp"
#include "tests/support/testing.hpp"

namespace granary {
namespace {

/// A winding road through solid wall, which leaves country of every shape.
SharedStage carved_stage(Seed seed, Objects objects = {}) {
    Level level;
    level.format = kFormat2;
    level.map = Map(31, 23, Tile::wall);
    engine::Random dice(seed);
    Cell cell{15, 11};
    for (int stretch = 0; stretch < 24; ++stretch) {
        const Direction direction = pick(kDirections, dice);
        for (int step = dice.between(2, 7); step > 0; --step) {
            cell = level.map.area().nearest(cell + direction);
            level.map[cell] = Tile::road;
        }
    }
    level.map[{15, 11}] = Tile::mouse;
    level.map[{16, 11}] = Tile::granary;
    level.objects = std::move(objects);
    return make_stage(level);
}

std::set<std::string> props_round(const Landscape& landscape, const Area& asked, const Area& kept) {
    std::set<std::string> found;
    for (const Prop& prop : landscape.props_in(asked)) {
        if (kept.contains(cells_touched(prop.place).last))
            found.insert(prop.kind->sprite() + std::to_string(prop.place.x) + " " + std::to_string(prop.place.y));
    }
    return found;
}

constexpr Area kWholeView{{-9, -9}, {40, 32}};

}  // namespace

TEST_CASE("scenery never hides a road, and a wall parts the country from every road") {
    const auto theme = static_cast<Theme>(GENERATE(0, 1, 2, 3, 4, 5));
    const SharedStage stage = carved_stage(GENERATE(1U, 2U, 3U));
    const Landscape landscape(stage, theme);
    int inside = 0;
    int hidden_roads = 0;
    for (const Prop& prop : landscape.props_in(kWholeView)) {
        cells_touched(prop.place).each([&](Cell cell) { hidden_roads += is_wall(stage->map, cell) ? 0 : 1; });
        inside += stage->map.contains(cells_touched(prop.place).last) ? 1 : 0;
    }
    CHECK(hidden_roads == 0);
    CHECK(inside > 5);
    int open_to_road = 0;
    for (const Cell road : find_all(stage->map, Tile::road))
        Area{road - Cell{1, 1}, road + Cell{1, 1}}.each(
            [&](Cell near) { open_to_road += landscape.is_country(near) ? 1 : 0; });
    CHECK(open_to_road == 0);
}

TEST_CASE("a level's scenery is its own, whichever part of it is looked at") {
    const Landscape landscape(carved_stage(1), Theme::hedge);
    constexpr Area part{{-8, 2}, {-1, 14}};
    const auto seen = props_round(landscape, kWholeView, part);
    CHECK(seen.size() > 10);
    CHECK(seen == props_round(Landscape(carved_stage(1), Theme::hedge), {{-11, 0}, {1, 16}}, part));
    CHECK(seen != props_round(Landscape(carved_stage(2), Theme::hedge), kWholeView, part));
}

TEST_CASE("only a wall that touches no other is a tree") {
    const Landscape orchard(stage_from("M...... .#.#... ....#.G ......#"), Theme::hedge);
    CHECK(orchard.lone_prop({1, 1}).value().kind->name == "apple-tree");
    for (const Cell cell : {Cell{3, 1}, Cell{6, 3}, Cell{1, 2}, Cell{-3, -3}}) CHECK_FALSE(orchard.lone_prop(cell));
}

TEST_CASE("an author's decor shrinks so as to hide no road, and takes the place of other scenery") {
    const Map map = map_from("##### ##### ##### #.### #####");
    const Object oak{{3, 4}, Fixture::decor};
    CHECK(decor_in_maze(Map(5, 5, Tile::wall), oak, Theme::hedge).place.h == 2.75);
    const Prop beside_road = decor_in_maze(map, {{1, 4}, Fixture::decor}, Theme::hedge);
    CHECK(cells_touched(beside_road.place) == Area{{1, 4}, {1, 4}});
    CHECK(decor_in_maze(map, {{1, 3}, Fixture::decor}, Theme::hedge).place.h < 0.5);

    const Object well{{0, 0}, Fixture::decor, {{Property::look, Decor::well}}};
    const SharedStage stage = carved_stage(1, {well});
    const Rect place = decor_in_maze(stage->map, well, Theme::winter).place;
    std::vector<std::string_view> there;
    for (const Prop& prop : Landscape(stage, Theme::winter).props_in(kWholeView)) {
        if (prop.place.contains(place.centre())) there.push_back(prop.kind->name);
    }
    CHECK(there == std::vector<std::string_view>{"well-snow"});
}

}  // namespace granary
