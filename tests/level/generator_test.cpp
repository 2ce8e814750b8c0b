#include "game/level/generator.hpp"

#include <rapidcheck.h>

#include "game/solver/reach.hpp"
#include "game/solver/solve.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {
namespace {

/// Zero for a tree.
int count_loops(const Map& map) {
    int loops = 1;
    map.area().each([&](Cell cell) {
        if (is_wall(map, cell)) return;
        loops += (is_wall(map, cell + Direction::right) ? 0 : 1) + (is_wall(map, cell + Direction::down) ? 0 : 1) - 1;
    });
    return loops;
}

}  // namespace

TEST_CASE("every generated maze can be won, and has no road that can't be reached") {
    const Algorithm algorithm = cycled(Algorithm{}, GENERATE(0, 1, 2, 3, 4));
    CHECK(rc::check([algorithm](Seed seed) {
        const Decimal loops{*rc::gen::element<std::int64_t>(0, 0, 100'000, Decimal::kOne)};
        Level level;
        level.recipe = {*rc::gen::inRange(5, 45), *rc::gen::inRange(5, 45), algorithm, loops, seed,
                        Decimal{Decimal::kOne}};
        const SharedStage stage = make_stage(level);
        RC_ASSERT(solve(stage).status == Status::winnable);
        RC_ASSERT(stage->map == generate_maze(*level.recipe, seed));

        Map map = stage->map;
        const Cell corner{map.width() - 2, map.height() - 2};
        RC_ASSERT(stage->start == (Cell{map.width() / 2, map.height() / 2}));
        RC_ASSERT(map[corner] == Tile::granary);
        map[corner] = Tile::road;
        Stage without_goal = *stage;
        without_goal.map = map;
        const Reach reach = Reach::of(without_goal, Budget::unlimited()).value();
        map.area().each([&](Cell cell) {
            if (reach.contains(cell) == is_wall(map, cell)) RC_FAIL("a road is cut off");
        });
        if (loops == Decimal{}) RC_ASSERT(count_loops(map) == 0);
    }));
}

TEST_CASE("loops is the share of the remaining walls that are opened") {
    // 11 x 11 rooms have 220 walls between them, and a tree opens 120.
    CHECK(count_loops(generate_maze({23, 23, Algorithm::prim, {Decimal::kOne}}, 1)) == 100);
    CHECK(count_loops(generate_maze({23, 23, Algorithm::wilson, {270'000}}, 1)) == 27);
}

}  // namespace granary
