#include "game/solver/solve.hpp"

#include "game/level/flood.hpp"
#include "game/level/limits.hpp"
#include "game/solver/maze_field.hpp"
#include "game/solver/reach.hpp"
#include "game/solver/side_field.hpp"
#include "game/solver/world_search.hpp"
#include "game/world/replay.hpp"

namespace granary {
namespace {

using Measure = MazeField::Measure;

Verdict gave_up() { return {.reason = Message{"solver.gave-up"}}; }

Verdict impossible(Message reason) { return {.status = Status::unwinnable, .reason = std::move(reason)}; }

Verdict cut_off(const Reach& reach) {
    return impossible({reach.has_locked_door() ? "solver.locked-out" : "solver.walled-off"});
}

/// With every clock taken.
std::int64_t most_ticks(const Stage& stage) {
    return (std::int64_t{stage.seconds} * rules::kTicksPerSecond) +
           (std::int64_t{stage.census[Tile::clock]} * rules::kClockTicks);
}

Verdict too_slow(const Stage& stage, std::int64_t least_ticks) {
    return impossible({"solver.too-slow",
                       {{"needed", (least_ticks / rules::kTicksPerSecond) + 1},
                        {"time", most_ticks(stage) / rules::kTicksPerSecond}}});
}

/// A level counts as winnable only when a recording really wins it.
std::optional<Verdict> tried(const SharedStage& stage, Recording recording, const Budget& budget) {
    World world(stage);
    Playback playback(recording);
    Pacer pacer(budget);
    pacer.set_progress(1000);
    for (auto input = playback.next(); input && world.outcome == Outcome::unfinished; input = playback.next()) {
        step(world, *input);
        if (!pacer.allows(1 + static_cast<int>(world.actors.size()))) return gave_up();
    }
    if (world.outcome != Outcome::won) return std::nullopt;
    return Verdict{Status::winnable, std::move(recording), world.ticks, world.ticks_left};
}

Verdict searched(const SharedStage& stage, Compass& compass, const Budget& budget) {
    Search search = search_for_win(World(stage), compass, budget);
    if (search.win) return tried(stage, std::move(*search.win), {}).value_or(gave_up());
    if (search.proves_no_win) return impossible({"solver.clocks-too-far"});
    return budget.allows(1000) ? Verdict{.reason = Message{"solver.found-none"}} : gave_up();
}

/// Turning saves no time, so where the quickest way wins, nothing beats it. Else there are dangers or clocks to search.
Verdict race(const SharedStage& stage, const Route& shortest, const Budget& budget) {
    std::optional<MazeField> field;
    const auto measure = [&] {
        return field.emplace(*stage, find_all(stage->map, Tile::granary), Measure::ticks, budget).finished();
    };
    if (stage->census[Tile::mud] > 0 && !measure()) return gave_up();
    const std::int64_t least_ticks =
        field ? field->distance(stage->start, 0).value() : std::ssize(shortest) * rules::kMazeTicksPerTile;
    if (least_ticks >= most_ticks(*stage)) return too_slow(*stage, least_ticks);
    if (auto verdict =
            tried(stage, recording_of(*stage, field ? field->way_from(stage->start, 0).value() : shortest), budget))
        return std::move(*verdict);
    return field || measure() ? searched(stage, *field, budget) : gave_up();
}

Verdict solve_maze(const SharedStage& stage, const Budget& budget) {
    auto way = shortest_way(*stage, stage->start, 0, budget);
    if (!way) {
        const auto reach = Reach::of(*stage, budget);
        return reach && !reach->has_granary() ? cut_off(*reach) : gave_up();
    }
    Verdict verdict = race(stage, *way, budget);
    verdict.way = std::move(way);
    return verdict;
}

Verdict solve_side(const SharedStage& stage, const Budget& budget) {
    const auto reach = Reach::of(*stage, budget);
    if (!reach) return gave_up();
    if (!reach->has_granary()) return cut_off(*reach);

    std::vector<Cell> granaries = find_all(stage->map, Tile::granary);
    int columns = limits::kSide;
    for (const Cell granary : granaries) columns = std::min(columns, std::abs(granary.x - stage->start.x) - 1);
    // A tick gains at most a running stride and a nudge round a corner.
    const int least_ticks = columns * kTile / (rules::kRunSpeed + rules::kCornerNudge + 1);
    if (least_ticks >= most_ticks(*stage)) return too_slow(*stage, least_ticks);

    SideField field(*stage, std::move(granaries), budget);
    return searched(stage, field, budget);
}

}  // namespace

std::optional<Route> shortest_way(const Stage& stage, Cell from, Keys keys, const Budget& budget) {
    if (stage.is_plain_maze()) return Flood(stage.map, from, budget).shortest_way();
    return MazeField(stage, find_all(stage.map, Tile::granary), Measure::steps, budget).way_from(from, keys);
}

Verdict solve(const SharedStage& stage, const Budget& budget) {
    return stage->view == View::maze ? solve_maze(stage, budget) : solve_side(stage, budget);
}

std::optional<Recording> side_win_from(const World& world, const Budget& budget) {
    SideField field(*world.stage, find_all(world.stage->map, Tile::granary), budget);
    return search_for_win(world, field, budget).win;
}

Way way_of(const SharedStage& stage, const Verdict& verdict) {
    return verdict.way                          ? way_along(*stage, stage->start, *verdict.way)
           : verdict.status == Status::winnable ? way_of(World(stage), verdict.recording)
                                                : Way{};
}

std::optional<Verdict> check_proof(const SharedStage& stage, std::string_view proof) {
    Recording recording = parse_recording(proof);
    const World end = replay(stage, recording);
    if (end.outcome != Outcome::won) return std::nullopt;
    return Verdict{.status = Status::winnable,
                   .recording = std::move(recording),
                   .ticks = end.ticks,
                   .ticks_left = end.ticks_left,
                   .is_stored_proof = true};
}

Verdict prove(const SharedStage& stage, std::string_view proof, const Budget& budget) {
    auto proved = check_proof(stage, proof);
    return proved ? std::move(*proved) : solve(stage, budget);
}

}  // namespace granary
