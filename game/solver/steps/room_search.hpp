#pragma once

#include "game/solver/steps/step_search.hpp"

namespace granary {

/// The fewest moves, for a stage that has only sacks. It searches from the start and from the win at once, so it gives
/// nothing where there is a sack to spare or none to move, and nothing for a large room.
std::optional<StepSearch> search_room(const World& world, std::size_t most_layouts, const Budget& budget);

}  // namespace granary
