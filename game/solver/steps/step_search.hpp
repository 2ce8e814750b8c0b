#pragma once

#include <optional>

#include "game/level/budget.hpp"
#include "game/world/replay.hpp"

// Searches by whole moves, from a maze at rest. They know nothing of cats, traps or bait.
namespace granary {

struct StepSearch {
    std::optional<Moves> moves{};
    bool is_shortest = false;
    bool proves_no_win = false;
    std::size_t states = 0;
};

/// The fewest moves, whatever the time. It gives up after so many states, alike on every machine.
StepSearch shortest_win(const World& world, Goal goal, std::size_t most_states, const Budget& budget);
/// The same where that is cheap enough, else any win.
StepSearch search_steps(const World& world, Goal goal, const Budget& budget);
/// A win before the time runs out, with whatever clocks that takes.
StepSearch win_in_time(const World& world, Goal goal, const Budget& budget);

/// The keys that play those moves without a pause, and the world that they leave. Nothing if the budget ran out.
std::optional<std::pair<Recording, World>> played_moves(World world, const Moves& moves, const Budget& budget);

}  // namespace granary
