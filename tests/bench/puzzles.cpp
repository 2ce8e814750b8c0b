#include <deque>
#include <unordered_set>

#include "engine/core/random.hpp"
#include "game/campaign/daily.hpp"
#include "game/files/import/sokoban.hpp"
#include "game/solver/solve.hpp"
#include "game/solver/steps/puzzle_maker.hpp"
#include "game/world/maze/moves.hpp"
#include "tests/bench/bench.hpp"

namespace granary::bench {
namespace {

constexpr std::chrono::seconds kPatience{10};
const char* const kMicroban = "/usr/share/games/cavepacker/maps";

/// Winnable ones: 13x11 with its outer wall, a fifth of the inside walled, and two sacks to store or four to lay.
std::vector<SharedStage> random_puzzles(std::string_view pieces) {
    engine::Random random(16);
    std::vector<SharedStage> stages;
    while (stages.size() < 21) {
        Map inside(11, 9, Tile::road);
        for (Tile& tile : inside.tiles()) tile = random.below(5) == 0 ? Tile::wall : Tile::road;
        for (std::size_t placed = 0; placed < pieces.size();) {
            Tile& tile = inside.tiles()[random.next() % inside.tiles().size()];
            if (tile == Tile::road) tile = static_cast<Tile>(pieces[placed++]);
        }
        Level level;
        level.format = kFormat2;
        level.seconds = kNoTimeLimit;
        level.map = inside.cut({{-1, -1}, {11, 9}}, Tile::wall);
        level.aim = find_first(inside, Tile::granary) ? Aim::granary : Aim::plates;
        level.need.sacks = level.aim == Aim::granary ? 2 : 0;
        const SharedStage stage = make_stage(level);
        if (solve(stage, Budget::unlimited()).status == Status::winnable) stages.push_back(stage);
    }
    return stages;
}

void solve_each(benchmark::State& state, const std::vector<SharedStage>& stages) {
    std::vector<double> seconds;
    while (state.KeepRunning()) {
        for (const SharedStage& stage : stages) {
            Verdict verdict;
            seconds.push_back(seconds_of([&] { verdict = solve(stage, Budget::unlimited().for_at_most(kPatience)); }));
            state.counters["won"] += verdict.status == Status::winnable ? 1 : 0;
            state.counters["shortest"] += verdict.is_shortest ? 1 : 0;
        }
    }
    note_times(state, seconds);
}

/// Breadth-first over copies of the world. Nothing once it has seen too many to keep.
std::optional<int> fewest_by_worlds(const SharedStage& stage) {
    std::unordered_set<std::uint64_t> seen;
    for (std::deque<World> open{World(stage)}; !open.empty() && seen.size() < 3'000'000; open.pop_front()) {
        for (const Move move : {Move::right, Move::down, Move::left, Move::up, Move::wait}) {
            World world = open.front();
            play_move(world, move);
            if (world.outcome == Outcome::won) return world.pieces.moves;
            engine::QuickHash hash;
            hash.add(place_of_cell(world.last_centre)).add(place_of_cell(world.pieces.tom_target.value_or(Cell{})));
            for (const Place sack : world.pieces.sacks.all()) hash.add(sack);
            if (world.outcome == Outcome::unfinished && seen.insert(hash.value()).second)
                open.push_back(std::move(world));
        }
    }
    return std::nullopt;
}

/// Where the plain search gives up, its time until then counts, so the true ratio is higher.
void compare_with_worlds(benchmark::State& state, std::string_view pieces, std::size_t count) {
    const std::vector<SharedStage> stages = random_puzzles(pieces);
    double own = 0;
    double plain = 0;
    while (state.KeepRunning()) {
        // All of these first, or they would pay for tidying the heap after the plain search.
        std::vector<Verdict> verdicts;
        for (const SharedStage& stage : std::span(stages).first(count))
            own += seconds_of([&] { verdicts.push_back(solve(stage, Budget::unlimited())); });
        for (std::size_t i = 0; i < count; ++i) {
            std::optional<int> fewest;
            plain += seconds_of([&] { fewest = fewest_by_worlds(stages[i]); });
            if (fewest && verdicts[i].is_shortest && *fewest != std::ssize(*verdicts[i].moves))
                state.SkipWithError("the lengths differ");
        }
    }
    state.counters["times as fast"] = plain / own;
}

void microban(benchmark::State& state) {
    std::vector<SharedStage> stages;
    for (const Path& path : list_folder(kMicroban)) {
        if (path.filename().string().starts_with("microban01_") && path.extension() == ".sok")
            stages.push_back(make_stage(read_sokoban(SourceText(read_file(path)), path).value().levels.front()));
    }
    stages.empty() ? state.SkipWithError("cavepacker-data is not installed") : solve_each(state, stages);
}

void making(benchmark::State& state, PuzzleKind kind) {
    std::vector<double> seconds;
    while (state.KeepRunning()) {
        for (Seed seed = 1; seed <= 9; ++seed) {
            seconds.push_back(seconds_of([&] {
                state.counters["made"] +=
                    make_puzzle({9, 7, {kind}, 30, 40}, seed, Budget::unlimited().for_at_most(kPatience)) ? 1 : 0;
            }));
        }
    }
    note_times(state, seconds);
}

void daily_runs(benchmark::State& state) {
    constexpr Day first = std::chrono::year(2027) / 1 / 1;
    std::vector<double> seconds;
    while (state.KeepRunning()) {
        for (Day day = first; day < first + std::chrono::days(31); day += std::chrono::days(1))
            seconds.push_back(seconds_of([day] { daily_pack(day, Budget::unlimited()); }));
    }
    note_times(state, seconds);
}

}  // namespace

void add_puzzle_benchmarks() {
    constexpr const char* with_tom = "MGTSS";
    constexpr const char* four_sacks = "MSSSSpppp";
    add("puzzles/Old Tom and two sacks", "median 50 ms",
        [](benchmark::State& state) { solve_each(state, random_puzzles(with_tom)); });
    add("puzzles/four sacks", "median 50 ms",
        [](benchmark::State& state) { solve_each(state, random_puzzles(four_sacks)); });
    add("puzzles/against worlds, Old Tom", "50 times",
        [](benchmark::State& state) { compare_with_worlds(state, with_tom, 21); });
    add("puzzles/against worlds, four sacks", "50 times",
        [](benchmark::State& state) { compare_with_worlds(state, four_sacks, 3); });
    add("puzzles/Microban", "150 won, median 10 ms", microban);
    add("puzzles/making the daily run", "2 s", daily_runs);
    for (int number = 0; number < std::ssize(keywords(PuzzleKind{})); ++number) {
        const auto kind = static_cast<PuzzleKind>(number);
        add("puzzles/making " + keyword(kind), "2 s", [kind](benchmark::State& state) { making(state, kind); });
    }
}

}  // namespace granary::bench
