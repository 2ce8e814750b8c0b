#pragma once

#include <optional>

#include "game/level/budget.hpp"
#include "game/level/stage.hpp"

namespace granary {

/// The tiles that the mouse may come to, with whatever keys it can fetch. Exact for a maze. In a side level the mouse
/// is let fly and break crates, so a tile outside is certainly out of reach, and one inside only possibly in reach.
/// All this holds only for a stage whose pieces keep to the walls.
class Reach {
public:
    /// Nothing if the budget ran out.
    static std::optional<Reach> of(const Stage& stage, const Budget& budget);

    bool contains(Cell cell) const { return reached_[cell] != 0; }
    bool has_granary() const { return has_granary_; }
    bool has_locked_door() const { return has_locked_door_; }

private:
    TileMap<std::uint8_t> reached_;
    bool has_granary_ = false;
    bool has_locked_door_ = false;
};

}  // namespace granary
