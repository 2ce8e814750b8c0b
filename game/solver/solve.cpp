#include "game/solver/solve.hpp"

#include "game/level/flood.hpp"
#include "game/solver/maze_field.hpp"
#include "game/solver/medal_limits.hpp"
#include "game/solver/reach.hpp"
#include "game/solver/search_space.hpp"
#include "game/solver/side/side_solver.hpp"
#include "game/solver/steps/step_search.hpp"
#include "game/solver/world_search.hpp"

namespace granary {
namespace {

using Measure = MazeField::Measure;

Verdict gave_up() { return {.reason = Message{"solver.gave-up"}}; }

Verdict found_none(const Budget& budget) {
    return budget.allows(Budget::kAllDone) ? Verdict{.reason = Message{"solver.found-none"}} : gave_up();
}

Verdict impossible(Message reason) { return {.status = Status::unwinnable, .reason = std::move(reason)}; }

Verdict won(Recording recording, const World& end) {
    return {Status::winnable, std::move(recording), end.ticks, end.ticks_left};
}

/// Nothing where a granary is in reach, or a piece might bring it so.
std::optional<Verdict> verdict_by_walls(const Stage& stage, const Budget& budget) {
    if (!stage.assumptions.keeps_walls || stage.aim == Aim::plates) return std::nullopt;
    const auto reach = Reach::of(stage, budget);
    if (!reach) return gave_up();
    if (reach->has_granary()) return std::nullopt;
    return impossible({reach->has_locked_door() ? "solver.locked-out" : "solver.walled-off"});
}

/// Nothing where the time may suffice with every clock taken, or a piece might make it.
std::optional<Verdict> verdict_by_time(const Stage& stage, std::int64_t least_ticks) {
    const std::int64_t most_ticks = (std::int64_t{stage.seconds} * rules::kTicksPerSecond) +
                                    (std::int64_t{stage.census[Tile::clock]} * rules::kClockTicks);
    if (!stage.assumptions.keeps_walls || !stage.assumptions.keeps_pace || least_ticks < most_ticks)
        return std::nullopt;
    return impossible(
        {"solver.too-slow",
         {{"needed", (least_ticks / rules::kTicksPerSecond) + 1}, {"time", most_ticks / rules::kTicksPerSecond}}});
}

/// A level counts as winnable only when a recording really wins it. Nothing if this one doesn't.
std::optional<Verdict> verified(const SharedStage& stage, Recording recording, const Budget& budget) {
    const auto end = replay(stage, recording, budget);
    if (!end) return gave_up();
    return end->outcome == Outcome::won ? std::optional(won(std::move(recording), *end)) : std::nullopt;
}

/// In a maze the usual search can drown in the orders of its clocks or its pushes, or wait for ever for a cat to pass.
/// So after a while another has a turn.
Search search_in_turns(const World& start, Heuristic& heuristic, const Budget& budget) {
    constexpr std::int64_t first_turn = 300;  // in checks
    constexpr std::int64_t turn_of_ticks = 2'000;
    constexpr std::int64_t turn_of_forgetting = 10'000;
    auto other = second_maze_space(start);
    if (!other) return search_for_win(start, Goal::win, heuristic, budget);
    Search search = search_for_win(start, Goal::win, heuristic, budget.at_most(first_turn));
    if (search.win || search.proves_no_win) return search;
    const Budget turn = budget.at_most(other->is_exhaustive() ? turn_of_ticks : turn_of_forgetting);
    search = search_for_win(start, Goal::win, heuristic, turn, std::move(other));
    if (search.win || search.proves_no_win) return search;
    return search_for_win(start, Goal::win, heuristic, budget);
}

Verdict searched(const SharedStage& stage, Heuristic& heuristic, const Budget& budget) {
    Search search = search_in_turns(World(stage), heuristic, budget);
    if (search.win) return won(std::move(search.win->recording), search.win->end);
    if (search.proves_no_win)
        return impossible({stage->assumptions.is_timeless ? "solver.clocks-too-far" : "solver.always-caught"});
    return found_none(budget);
}

std::optional<Verdict> verdict_by_counts(const Stage& stage) {
    const int sacks = stage.sacks_needed();
    if (stage.census[Tile::sack] < sacks)
        return impossible({"solver.few-sacks", {{"needed", sacks}, {"has", stage.census[Tile::sack]}}});
    if (stage.grain < stage.need.grain)
        return impossible({"solver.little-grain", {{"needed", stage.need.grain}, {"has", stage.grain}}});
    return std::nullopt;
}

Verdict solve_step_puzzle(const SharedStage& stage, const Budget& budget) {
    const World start(stage);
    const auto confirmed = [&](const StepSearch& search) -> std::optional<Verdict> {
        auto played = played_moves(start, *search.moves, budget);
        if (!played || played->second.outcome != Outcome::won) return std::nullopt;
        Verdict verdict = won(std::move(played->first), played->second);
        verdict.moves = search.moves;
        verdict.is_shortest = search.is_shortest;
        return verdict;
    };
    const StepSearch search = search_steps(start, Goal::win, budget);
    if (search.proves_no_win) return impossible({"solver.every-move", {{"count", search.states}}});
    if (!search.moves) return gave_up();
    if (auto verdict = confirmed(search)) return std::move(*verdict);

    StepSearch in_time = win_in_time(start, Goal::win, budget);
    if (in_time.proves_no_win) return impossible({"solver.moves-too-slow", {{"count", search.moves->size()}}});
    in_time.is_shortest = search.is_shortest && in_time.moves && in_time.moves->size() == search.moves->size();
    return in_time.moves ? confirmed(in_time).value_or(gave_up()) : gave_up();
}

Verdict solve_with_pieces(const SharedStage& stage, const Budget& budget) {
    if (auto verdict = verdict_by_counts(*stage)) return std::move(*verdict);
    if (auto verdict = verdict_by_walls(*stage, budget)) return std::move(*verdict);
    if (stage->is_step_puzzle()) return solve_step_puzzle(stage, budget);
    MazeField field(*stage, find_all(stage->map, Tile::granary), Measure::ticks, budget);
    return field.finished() ? searched(stage, field, budget) : gave_up();
}

/// Turning saves no time, so where the quickest way wins, nothing beats it. Else there are dangers or clocks to search.
Verdict fastest_win(const SharedStage& stage, std::optional<Route> quickest, const Budget& budget) {
    std::optional<MazeField> field;
    const auto measure = [&] {
        return field.emplace(*stage, find_all(stage->map, Tile::granary), Measure::ticks, budget).finished();
    };
    if (quickest) {
        if (stage->census[Tile::mud] > 0) {
            if (!measure()) return gave_up();
            quickest = field->way_from(stage->start, 0).value();
        }
        const std::int64_t least_ticks =
            field ? field->distance(stage->start, 0).value() : std::ssize(*quickest) * rules::kMazeTicksPerTile;
        if (auto verdict = verdict_by_time(*stage, least_ticks)) return std::move(*verdict);
        if (auto verdict = verified(stage, recording_of(*stage, *quickest), budget)) return std::move(*verdict);
    }
    return field || measure() ? searched(stage, *field, budget) : gave_up();
}

Verdict solve_maze(const SharedStage& stage, const Budget& budget) {
    auto way = shortest_way(*stage, budget);
    if (auto verdict = way ? std::nullopt : verdict_by_walls(*stage, budget)) return std::move(*verdict);
    Verdict verdict = fastest_win(stage, way, budget);
    verdict.way = std::move(way);
    return verdict;
}

Verdict solve_side(const SharedStage& stage, const Budget& budget) {
    if (auto verdict = verdict_by_walls(*stage, budget)) return std::move(*verdict);

    if (auto verdict = verdict_by_time(*stage, least_ticks_across(*stage))) return std::move(*verdict);
    auto [search, dead_end] = solve_side_from(World(stage), budget);
    if (search.win) return won(std::move(search.win->recording), search.win->end);
    Verdict verdict = dead_end ? impossible({"solver.dead-end", cell_arguments(*dead_end)}) : found_none(budget);
    verdict.dead_end = dead_end;
    verdict.shortfall = std::move(search.shortfall);
    return verdict;
}

}  // namespace

std::optional<Route> shortest_way(const Stage& stage, const Budget& budget) {
    if (stage.is_plain_maze()) return Flood(stage.map, stage.start, budget).shortest_way();
    return MazeField(stage, find_all(stage.map, Tile::granary), Measure::steps, budget).way_from(stage.start, 0);
}

Verdict solve(const SharedStage& stage, const Budget& budget) {
    if (stage->has_step_rules) return solve_with_pieces(stage, budget);
    return stage->view == View::maze ? solve_maze(stage, budget) : solve_side(stage, budget);
}

std::optional<Recording> side_win_from(const World& world, const Budget& budget) {
    auto win = solve_side_from(world, budget).search.win;
    return win ? std::optional(std::move(win->recording)) : std::nullopt;
}

std::string route_text(const Verdict& verdict) {
    return verdict.moves ? route_text(*verdict.moves) : route_text(verdict.way.value_or(Route{}));
}

Way way_of(const SharedStage& stage, const Verdict& verdict, const Budget& budget) {
    return verdict.way                          ? way_along(*stage, stage->start, *verdict.way)
           : verdict.status == Status::winnable ? way_of(World(stage), verdict.recording, budget)
           : verdict.shortfall                  ? way_of(World(stage), verdict.shortfall->furthest, budget)
                                                : Way{};
}

std::optional<Verdict> check_proof(const SharedStage& stage, std::string_view proof, const Budget& budget) {
    auto verdict = verified(stage, parse_recording(proof), budget);
    if (!verdict) return std::nullopt;
    verdict->is_of_stored_proof = true;
    if (verdict->reason) verdict->reason = {"solver.proof-too-long"};
    return verdict;
}

Verdict prove(const SharedStage& stage, std::string_view proof, const Budget& budget) {
    auto proved = check_proof(stage, proof, budget);
    return proved ? std::move(*proved) : solve(stage, budget);
}

}  // namespace granary
