#include "engine/core/random.hpp"
#include "game/files/pack_reader.hpp"
#include "game/level/generator.hpp"
#include "game/level/limits.hpp"
#include "game/solver/solve.hpp"
#include "game/view/resources.hpp"
#include "game/world/replay.hpp"
#include "game/world/side/side.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/unhurried.hpp"

namespace granary::bench {
namespace {

std::vector<Level> campaign_levels(View view) {
    std::vector<Level> levels = read_pack(Resources::find().packs() / "campaign.yaml")->pack.levels;
    std::erase_if(levels, [view](const Level& level) { return level.view != view; });
    return levels;
}

void solving(benchmark::State& state, View view) {
    std::vector<double> seconds;
    while (state.KeepRunning()) {
        for (const Level& level : campaign_levels(view)) {
            seconds.push_back(seconds_of([&] {
                if (solve(make_stage(level)).status != Status::winnable) state.SkipWithError("a level was not won");
            }));
        }
    }
    std::sort(seconds.begin(), seconds.end());
    state.counters["ms, median"] = 1000 * seconds[seconds.size() / 2];
    state.counters["ms, most"] = 1000 * seconds.back();
}

void simulation(benchmark::State& state) {
    std::vector<std::pair<SharedStage, Recording>> runs;
    for (const Level& level : campaign_levels(View::maze))
        runs.emplace_back(make_stage(level), parse_recording(level.grain_proof));
    double ticks = 0;
    while (state.KeepRunning()) {
        for (const auto& [stage, recording] : runs) ticks += replay(stage, recording).ticks;
    }
    state.counters["ticks"] = {ticks, benchmark::Counter::kIsRate};
}

/// Turtles and ghosts on floors of their own, all awake, with so many sliding shells and flying embers
/// on other floors that they look for them through the sprite grid.
double seconds_a_tick(int creatures) {
    constexpr int ticks = 200;
    constexpr int on_a_floor = 100;
    constexpr int missiles = 20;  // of each kind
    Level level;
    level.view = View::side;
    level.map = Map(4 * on_a_floor, (3 * ((creatures / on_a_floor) + missiles)) + 6, Tile::road);
    for (int y = 2; y < level.map.height(); y += 3)
        std::fill(level.map.row(y).begin(), level.map.row(y).end(), Tile::wall);
    level.map[{0, 1}] = Tile::mouse;
    level.map[{9, 1}] = Tile::granary;
    World world(make_stage(level));
    const auto on_spare_floor = [creatures](int x, int floor) {
        return Body{standing_in({x, 7 + (3 * ((creatures / on_a_floor) + floor))}, rules::kTurtleSize),
                    Direction::right,
                    {rules::kShellSpeed, 0}};
    };
    for (int floor = 0; floor < missiles; ++floor) world.actors.add({on_spare_floor(on_a_floor, floor), Shell{}});
    for (int i = 0; i < creatures; ++i)
        world.actors.add(Actor::standing(i % 2 == 0 ? Tile::turtle : Tile::ghost,
                                         {4 * (i % on_a_floor), 7 + (3 * (i / on_a_floor))}, Direction::left));
    return seconds_of([&] {
               for (int tick = 0; tick < ticks; ++tick) {
                   for (int floor = 0; tick % rules::kEmberTicks == 0 && floor < missiles; ++floor)
                       world.actors.add({Ember::thrown_by(on_spare_floor(1, floor)), Ember{}});
                   step(world, {Input::kFire});
               }
           }) /
           ticks;
}

void crowd(benchmark::State& state) {
    double few = 0;
    double many = 0;
    while (state.KeepRunning()) {
        few += seconds_a_tick(1'000);
        many += seconds_a_tick(10'000);
    }
    state.counters["ms a tick"] = 1000 * many / static_cast<double>(state.iterations());
    state.counters["times 1,000"] = many / few;
}

void tick_by_size(benchmark::State& state) {
    const auto stage_of = [](int side) {
        Level level;
        level.seconds = limits::kSeconds;
        level.map = generate_maze({side, side}, 1);
        return make_stage(level);
    };
    const std::array stages{stage_of(61), stage_of(2047)};
    std::array<double, 2> seconds{};
    while (state.KeepRunning()) {
        for (std::size_t i = 0; i < stages.size(); ++i) {
            World world(stages[i]);
            engine::Random random(1);
            seconds[i] += seconds_of([&] {
                              for (Input input; world.ticks < 100'000 && world.outcome == Outcome::unfinished;
                                   step(world, input)) {
                                  if (random.below(20) == 0) input.keys = Input::key_of(kDirections[random.next() % 4]);
                              }
                          }) /
                          world.ticks;
        }
    }
    state.counters["times 61x61"] = seconds[1] / seconds[0];
}

}  // namespace

void add_world_benchmarks() {
    add("world/solve the campaign's mazes", "most 1,000 ms",
        [](benchmark::State& state) { solving(state, View::maze); });
    add("world/solve the campaign's side levels", "median 100 ms, most 5,000",
        [](benchmark::State& state) { solving(state, View::side); });
    add("world/simulate the campaign's mazes", "1M ticks a second", simulation, 20);
    add("world/10,000 creatures", "4 ms, 12 times", crowd, 3);
    add("world/tick, 2047x2047", "1.2 times", tick_by_size, 20);
}

}  // namespace granary::bench
