#pragma once

#include "game/solver/steps/step_search.hpp"

// Where walking changes nothing, a search need only look at the moments after each push.
namespace granary {

bool has_only_sacks(const Stage& stage);

enum class PushOrder : bool { fewest_moves, nearest };

StepSearch search_pushes(const World& world, PushOrder order, std::size_t most_states, const Budget& budget);

}  // namespace granary
