#pragma once

#include <optional>

#include "game/level/budget.hpp"
#include "game/level/recording.hpp"
#include "game/level/route.hpp"
#include "game/level/stage.hpp"
#include "game/solver/shortfall.hpp"
#include "game/world/way.hpp"

namespace granary {

enum class Status : std::uint8_t { winnable, unwinnable, unknown };

constexpr auto keywords(Status /*kind*/) {
    return std::to_array<std::string_view>({"winnable", "unwinnable", "unknown"});
}

struct Verdict {
    Status status = Status::unknown;
    Recording recording{};       ///< where winnable: one that was played in the real world, and won
    int ticks = 0;               ///< how long that win takes
    int ticks_left = 0;          ///< at its end, with the clocks that it takes
    std::optional<Route> way{};  ///< the fewest steps, whatever the time
    std::optional<Message> reason{};
    bool is_of_stored_proof = false;       ///< which won or, with the status unknown, was too long to replay
    std::optional<Moves> moves{};          ///< of a step puzzle's win, which has no `way`
    bool is_shortest = false;              ///< no win has fewer of those
    std::optional<Cell> dead_end{};        ///< in a side level: the last foothold before a jump that can't be made
    std::optional<Shortfall> shortfall{};  ///< in a side level, where not known
};

/// The fewest steps through a maze, whatever the time and the dangers. It obeys keys, doors and burrows,
/// and knows nothing of the step rules.
std::optional<Route> shortest_way(const Stage& stage, const Budget& budget);

/// The letters of a step puzzle's win, else of the shortest way. Empty where it has neither.
std::string route_text(const Verdict& verdict);

/// The shortest way where the verdict has one, else the way of its win or of its furthest attempt.
Way way_of(const SharedStage& stage, const Verdict& verdict, const Budget& budget);

/// Searches for a win: in a step puzzle the shortest, and in another maze the fastest, where that is within reach.
Verdict solve(const SharedStage& stage, const Budget& budget);

/// Searches for the rest of a win, from any moment of a side level.
std::optional<Recording> side_win_from(const World& world, const Budget& budget);

/// Nothing for a recording that doesn't win.
std::optional<Verdict> check_proof(const SharedStage& stage, std::string_view proof, const Budget& budget);

/// Replays `proof`, and searches only where there is none or it fails.
Verdict prove(const SharedStage& stage, std::string_view proof, const Budget& budget);

}  // namespace granary
