#pragma once

#include "game/level/recording.hpp"

namespace granary {

/// How far a search of a side level came that found no win.
struct Shortfall {
    Recording furthest;             ///< to the foothold that looked nearest to the goal
    int ticks_to_go;                ///< from there, as it looked
    TileMap<std::uint8_t> reached;  ///< 1 for each tile that the mouse was in, in any try
};

/// With that of another search of the same stage.
inline void merge(Shortfall& shortfall, const Shortfall& other) {
    if (other.ticks_to_go < shortfall.ticks_to_go) {
        shortfall.furthest = other.furthest;
        shortfall.ticks_to_go = other.ticks_to_go;
    }
    shortfall.reached.area().each([&](Cell cell) { shortfall.reached[cell] |= other.reached[cell]; });
}

}  // namespace granary
