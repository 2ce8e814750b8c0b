#include "game/solver/solve.hpp"

#include "game/level/flood.hpp"
#include "game/level/rules.hpp"
#include "game/world/replay.hpp"

namespace granary {
namespace {

Verdict gave_up() { return {.reason = Message{"solver.gave-up"}}; }

/// Nothing if the budget ran out.
std::optional<World> replay_within(const SharedStage& stage, const Recording& recording, const Budget& budget) {
    constexpr int ticks_between_checks = 1 << 16;
    World world(stage);
    Playback playback(recording);
    int ticks = 0;
    for (auto input = playback.next(); input && world.outcome == Outcome::unfinished; input = playback.next()) {
        step(world, *input);
        if (++ticks % ticks_between_checks == 0 && !budget.allows(1000)) return std::nullopt;
    }
    return world;
}

}  // namespace

std::optional<Route> shortest_way(const World& world) {
    return Flood(world.stage->map, world.mouse().cell(), Flood::Until::first_granary).shortest_way();
}

Verdict solve(const SharedStage& stage, const Budget& budget) {
    const Flood flood(stage->map, stage->start, Flood::Until::first_granary, budget);
    if (!flood.finished()) return gave_up();
    auto way = flood.shortest_way();
    if (!way) return {.status = Status::unwinnable, .reason = Message{"solver.walled-off"}};

    // Turning saves no time, so nothing beats the shortest way.
    const auto ticks = static_cast<int>(way->size()) * rules::kMazeTicksPerTile;
    const int seconds_needed = (ticks / rules::kTicksPerSecond) + 1;
    if (seconds_needed > stage->seconds) {
        Message reason{"solver.too-slow",
                       {{"steps", way->size()}, {"needed", seconds_needed}, {"time", stage->seconds}}};
        return {.status = Status::unwinnable, .way = std::move(way), .reason = std::move(reason)};
    }

    Recording recording = recording_of(*stage, *way);
    const auto end = replay_within(stage, recording, budget);
    Verdict verdict =
        end && end->outcome == Outcome::won ? Verdict{Status::winnable, std::move(recording), end->ticks} : gave_up();
    verdict.way = std::move(way);
    return verdict;
}

std::optional<Verdict> check_proof(const SharedStage& stage, std::string_view proof) {
    Recording recording = parse_recording(proof);
    const World end = replay(stage, recording);
    if (end.outcome != Outcome::won) return std::nullopt;
    return Verdict{
        .status = Status::winnable, .recording = std::move(recording), .ticks = end.ticks, .is_stored_proof = true};
}

Verdict prove(const SharedStage& stage, std::string_view proof, const Budget& budget) {
    auto proved = check_proof(stage, proof);
    return proved ? std::move(*proved) : solve(stage, budget);
}

}  // namespace granary
