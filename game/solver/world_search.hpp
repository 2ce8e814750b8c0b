#pragma once

#include "game/solver/heuristic.hpp"
#include "game/solver/search_space.hpp"
#include "game/solver/shortfall.hpp"
#include "game/world/replay.hpp"

namespace granary {

/// What trying a move on a copy of a world costs a Pacer, besides its ticks.
inline constexpr int kWorkOfAMove = 8;

/// Input that was played in the real world, and where it led.
struct Win {
    Recording recording;  ///< from the world that the search began in
    World end;
};

struct Search {
    std::optional<Win> win{};
    bool proves_no_win = false;
    bool has_tried_all = false;  ///< of its own moves that it had room for, which proves nothing
    std::optional<Shortfall> shortfall{};
};

/// Best-first search of a maze, over copies of the real World.
Search search_for_win(const World& start, Goal goal, Heuristic& heuristic, const Budget& budget,
                      std::unique_ptr<SearchSpace> space = nullptr);

}  // namespace granary
