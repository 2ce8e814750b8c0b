#include "tests/support/side_levels.hpp"

#include "game/solver/solve.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/platformer_levels.hpp"

namespace granary::bench {
namespace {

void judge_each(benchmark::State& state, const std::vector<Level>& levels, Status expected) {
    std::vector<double> seconds;
    while (state.KeepRunning()) {
        for (const Level& level : levels) {
            seconds.push_back(seconds_of([&] {
                if (solve(make_stage(level), Budget::unlimited().at_most(kChecksForALevel)).status != expected)
                    state.SkipWithError("a verdict is wrong");
            }));
        }
    }
    note_times(state, seconds);
}

std::vector<Level> platformers() {
    std::vector<Level> levels;
    for (Seed seed = 1; seed <= 101; ++seed) levels.push_back(PlatformerMaker(seed).make());
    return levels;
}

/// A crate before the granary, and the mushroom 88 tiles the other way, past creatures, traps and pits.
Level far_mushroom() {
    Level level = side_level(Map(100, 8, Tile::road));
    const auto fill = [&](const Area& area, Tile tile) { area.each([&](Cell cell) { level.map[cell] = tile; }); };
    fill({{0, 7}, {99, 7}}, Tile::wall);
    fill({{4, 0}, {4, 5}}, Tile::wall);
    fill({{36, 7}, {38, 7}}, Tile::road);
    fill({{70, 7}, {72, 7}}, Tile::road);
    for (const auto& [x, tile] :
         {std::pair{1, 'G'}, {4, 'B'}, {8, 'M'}, {28, 't'}, {52, '^'}, {53, '^'}, {64, 'g'}, {96, 'm'}})
        level.map[{x, 6}] = static_cast<Tile>(tile);
    return level;
}

/// The same platformers without their ghosts, cut in the middle by a pit of 16 or a wall that leaves only the top row.
std::vector<Level> cut_platformers() {
    std::vector<Level> levels = platformers();
    levels.resize(20);
    bool is_pit = false;
    for (Level& level : levels) {
        is_pit = !is_pit;
        std::replace(level.map.tiles().begin(), level.map.tiles().end(), Tile::ghost, Tile::road);
        Area{{100, 0}, {135, 15}}.each([&](Cell cell) {
            const bool is_in_the_way = cell.x >= 110 && cell.x < 126;
            const bool is_wall = is_in_the_way ? !is_pit && cell.y > 0 : cell.y >= 14;
            level.map[cell] = is_wall ? Tile::wall : Tile::road;
        });
        level.map[{104, 13}] = Tile::turtle;
    }
    return levels;
}

}  // namespace

void add_side_benchmarks() {
    add("side/platformers of 200x16", "median 50 ms, worst 1,000",
        [](benchmark::State& state) { judge_each(state, platformers(), Status::winnable); });
    add("side/a far mushroom", "300 ms",
        [](benchmark::State& state) { judge_each(state, {far_mushroom()}, Status::winnable); });
    add("side/too wide or too high", "100 ms",
        [](benchmark::State& state) { judge_each(state, cut_platformers(), Status::unwinnable); });
}

}  // namespace granary::bench
