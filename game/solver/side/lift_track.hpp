#pragma once

#include "game/level/lift_path.hpp"
#include "game/world/body.hpp"

namespace granary {

/// No place of a lift is further than this, either way, from one of its stops.
inline constexpr Fixed kStopSpacing = kTile / 4;

/// Calls `visit(box)` for the lift's deck at even steps from one end of its path to the other.
template <class Visit>
void each_stop_of(const LiftPath& path, const Visit& visit) {
    const Box first = path.box_at(0);
    const Vec whole = path.box_at(path.ticks).corner - first.corner;
    const std::int64_t steps = std::max(1, std::max(std::abs(whole.x), std::abs(whole.y)) / kStopSpacing);
    for (std::int64_t step = 0; step <= steps; ++step)
        visit(first.moved({static_cast<Fixed>(whole.x * step / steps), static_cast<Fixed>(whole.y * step / steps)}));
}

}  // namespace granary
