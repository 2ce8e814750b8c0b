#pragma once

#include "game/level/budget.hpp"
#include "game/solver/compass.hpp"

namespace granary {

struct Search {
    std::optional<Recording> win{};  ///< the input from the world that the search began in
    bool proves_no_win = false;
};

/// Best-first search over copies of the real World. With `wants_all_grain`, no other win counts.
Search search_for_win(const World& start, Compass& compass, const Budget& budget, bool wants_all_grain = false);

}  // namespace granary
