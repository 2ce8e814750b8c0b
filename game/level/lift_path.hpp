#pragma once

#include "game/level/objects.hpp"

namespace granary {

/// A lift's way to and fro. Its place follows from the clock alone, so lifts keep in step with each other.
struct LiftPath {
    Cell from;  ///< of its left end, whose top is the top of the cell
    Cell to;
    int width;
    int ticks;  ///< for one way

    /// With the usual value for each property that the object doesn't give.
    static LiftPath of(const Object& lift);

    /// It slows down towards each end, and rests there for a moment.
    engine::Box box_at(int tick) const;
};

}  // namespace granary
