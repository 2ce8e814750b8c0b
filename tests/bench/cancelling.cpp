#include <thread>

#include "engine/platform/jobs.hpp"
#include "game/editor/new_levels.hpp"
#include "game/level/generator.hpp"
#include "game/level/limits.hpp"
#include "game/solver/grain_tour.hpp"
#include "game/solver/routes/count.hpp"
#include "game/solver/routes/lister.hpp"
#include "game/solver/solve.hpp"
#include "game/world/replay.hpp"
#include "tests/bench/bench.hpp"

namespace granary::bench {
namespace {

using Work = std::function<void(const Budget&)>;

/// A tunnel of traps, with creatures before it, which keeps a search busy for as long as it is let.
SharedStage hopeless_barn() {
    Level level = starting_level(View::side);
    level.seconds = limits::kSeconds;
    Area{{22, 0}, {25, 11}}.each([&](Cell cell) { level.map[cell] = cell.y == 11 ? Tile::trap : Tile::wall; });
    for (const int x : {9, 12, 15, 18}) level.map[{x, 11}] = Tile::turtle;
    level.map[{3, 11}] = Tile::checkpoint;
    level.map[{6, 11}] = Tile::grain;
    return make_stage(level);
}

SharedStage large_maze(int side, int loops_percent, Tile beside_granary) {
    Level level;
    level.map = generate_maze({side, side, Algorithm::backtracker, {loops_percent * Decimal::kOne / 100}}, 1);
    level.map[{side - 3, side - 2}] = level.map[{side - 2, side - 3}] = beside_granary;
    return make_stage(level);
}

/// Lets the work run for three seconds and drops it. It reports the longest that the work went without asking its
/// budget, and how long the thread that dropped it was held.
void cancelling(benchmark::State& state, const Work& work) {
    using Clock = std::chrono::steady_clock;
    std::chrono::duration<double, std::milli> longest{};
    while (state.KeepRunning()) {
        engine::Jobs jobs;
        std::optional job = jobs.start([&](const Budget& budget) {
            auto last = Clock::now();
            bool is_allowed = true;
            work(Budget([&](int done) {
                if (is_allowed)
                    longest = std::max<decltype(longest)>(longest, Clock::now() - std::exchange(last, Clock::now()));
                return is_allowed = budget.allows(done);
            }));
            return 0;
        });
        for (int waits = 0; waits < 300 && !job->is_done(); ++waits)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        state.counters["ms to drop"] = 1000 * seconds_of([&] { job.reset(); });
    }
    state.counters["ms between checks, most"] = longest.count();
}

void add_cancelling(const std::string& name, const std::function<SharedStage()>& make,
                    const std::function<void(const SharedStage&, const Budget&)>& work) {
    add("cancel/" + name, "10 ms", [make, work](benchmark::State& state) {
        cancelling(state, [stage = make(), work](const Budget& budget) { work(stage, budget); });
    });
}

}  // namespace

void add_cancelling_benchmarks() {
    const auto solving = [](const SharedStage& stage, const Budget& budget) { solve(stage, budget); };
    add_cancelling("a side search", hopeless_barn, solving);
    add_cancelling("a search for all the grain", hopeless_barn, win_with_all_grain);
    add_cancelling("a replay", hopeless_barn, [](const SharedStage& stage, const Budget& budget) {
        replay(stage, parse_recording("R20 -59000000"), budget);
    });
    add_cancelling("a maze search, 301x301 with cats", [] { return large_maze(301, 10, Tile::cat); }, solving);
    add_cancelling("a maze search, 2047x2047 with mud", [] { return large_maze(2047, 0, Tile::mud); }, solving);
    add_cancelling(
        "a count, 101x101", [] { return large_maze(101, 25, Tile::road); },
        [](const SharedStage& stage, const Budget& budget) { count_routes(stage->map, stage->start, budget); });
    add_cancelling(
        "a listing, 301x301", [] { return large_maze(301, 10, Tile::road); },
        [](const SharedStage& stage, const Budget& budget) {
            for (RouteLister lister(stage->map, stage->start, budget); budget.allows(0) && lister.next(budget);) {
            }
        });
}

}  // namespace granary::bench
