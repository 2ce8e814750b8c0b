#pragma once

#include <optional>

#include "game/level/recording.hpp"
#include "game/world/world.hpp"

namespace granary {

/// Turns the keys of the 3D view into the rules' four directions: Up runs, Left and Right turn, and Down turns about.
/// A running mouse takes its turn at the next opening, and a standing one at once.
class Steering3d {
public:
    /// It starts by looking along a road.
    explicit Steering3d(const World& world);

    /// Once a tick, before `step`.
    Input translate(Input keys, const World& world);
    Direction heading() const { return heading_; }

private:
    Direction heading_;
    Direction last_facing_;
    Input held_;
    std::optional<Direction> turn_;
    int ticks_released_ = 0;
};

}  // namespace granary
