#pragma once

#include <optional>

#include "game/level/budget.hpp"
#include "game/level/stage.hpp"

namespace granary {

/// Where the mouse of a side level may come, by a model that can only overrate it: a tile outside is certainly out of
/// reach. That holds for a stage whose pieces keep to the walls and the jumps.
struct JumpReach {
    TileMap<std::uint8_t> reached;  ///< 1 for each tile that it may touch
    bool has_granary = false;
    Cell furthest;  ///< without a granary: the foothold that is nearest to one

    /// Nothing if the budget ran out.
    static std::optional<JumpReach> of(const Stage& stage, const Budget& budget);
};

}  // namespace granary
