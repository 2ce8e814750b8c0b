#pragma once

#include <optional>
#include <string>

#include "game/level/budget.hpp"
#include "game/level/limits.hpp"
#include "game/level/rules.hpp"
#include "game/level/tiles.hpp"

namespace granary {

/// The exact number of routes, in decimal digits. Nothing where the budget or the memory is not enough.
/// A route visits no tile twice and ends at the first granary. All but wall is road.
std::optional<std::string> count_routes(const Map& map, Cell start, const Budget& budget,
                                        std::size_t most_bytes = limits::kSearchBytes);

}  // namespace granary
