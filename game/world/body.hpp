#pragma once

#include "game/level/grid.hpp"

namespace granary {

using engine::Box;
using engine::Fixed;
using engine::kTile;
using engine::Vec;

/// The place and motion of the mouse or of an actor.
struct Body {
    Box box;
    Direction facing = Direction::down;
    Vec velocity{};
    Vec moved{};  ///< in the last tick
    bool is_grounded = false;

    Cell cell() const { return engine::cell_at(box.centre()); }
    bool is_centred() const { return box == engine::box_of(cell()); }
    Vec feet() const { return {box.centre().x, box.bottom()}; }
    /// 1 to the right and -1 to the left.
    int sign() const { return offset(facing).x; }

    friend bool operator==(const Body&, const Body&) = default;
};

/// A box of that size on the middle of the cell's floor.
constexpr Box standing_in(Cell cell, Vec size) {
    return {{(cell.x * kTile) + ((kTile - size.x) / 2), ((cell.y + 1) * kTile) - size.y}, size};
}

constexpr Direction facing_for(int sign) { return sign < 0 ? Direction::left : Direction::right; }

}  // namespace granary
