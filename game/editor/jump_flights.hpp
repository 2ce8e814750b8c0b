#pragma once

#include <vector>

#include "game/world/way.hpp"

namespace granary {

/// The flights of a full running jump from the cell, to the left and to the right, as the real rules give them.
/// Empty where the mouse could not stand.
std::vector<Way> jump_flights(const Map& map, Cell cell);

}  // namespace granary
