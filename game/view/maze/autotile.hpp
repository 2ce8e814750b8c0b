#pragma once

#include <array>

#include "game/level/grid.hpp"

// A sheet has a piece for each way that the four cells round a grid corner can be covered. The piece is centred on it.
namespace granary::autotile {

inline constexpr int kSheetSide = 4;
inline constexpr Cell kEmpty{3, 3};
inline constexpr Cell kFull{1, 1};

/// Its column and row in the sheet.
template <class IsCovered>
Cell piece_at(Cell corner, const IsCovered& is_covered) {
    constexpr std::array by_mask{15, 14, 11, 8, 3, 10, 13, 6, 12, 7, 0, 9, 2, 1, 4, 5};
    constexpr unsigned south_west = 4;
    constexpr unsigned south_east = 8;
    const auto has = [&](int x, int y) { return is_covered(corner - Cell{x, y}) ? 1U : 0U; };
    const int piece = by_mask[has(1, 1) + (2 * has(0, 1)) + (south_west * has(1, 0)) + (south_east * has(0, 0))];
    return {piece % kSheetSide, piece / kSheetSide};
}

}  // namespace granary::autotile
