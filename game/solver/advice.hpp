#pragma once

#include "game/level/budget.hpp"
#include "game/level/level.hpp"

// What a designer can learn about a playable maze by solving changed copies of it. Each gives what it has found when
// the budget runs out.
namespace granary {

/// Where a sack that the goal needs can never get there from.
std::vector<Cell> lost_squares(const Level& level);

/// Of a step puzzle: each piece that some win never enters or pushes, and Old Tom if the shortest win is no shorter
/// without him.
std::vector<Cell> spare_pieces(const Level& level, const Budget& budget);

/// A change of one tile, after which the level can still be won.
struct Hardening {
    Cell cell;
    Tile tile;
    std::size_t fewest_moves;
};

/// The few that lengthen the shortest win most, the best first.
std::vector<Hardening> hardenings(const Level& level, const Budget& budget);

}  // namespace granary
