#pragma once

#include <string>
#include <vector>

#include "game/level/grid.hpp"

namespace granary {

/// The steps of a walk from the mouse's start.
using Route = std::vector<Direction>;

constexpr char letter_of(Direction direction) { return "RDLU"[static_cast<std::size_t>(direction)]; }

/// As in "UURRD".
inline std::string route_text(const Route& route) {
    std::string text;
    for (const Direction direction : route) text += letter_of(direction);
    return text;
}

/// A step, a push or a whole slide in a Direction, whose order the first four have, or a wait.
enum class Move : std::uint8_t { right, down, left, up, wait };
using Moves = std::vector<Move>;

constexpr Move move_of(Direction direction) { return static_cast<Move>(direction); }
constexpr Direction direction_of(Move move) { return static_cast<Direction>(move); }

/// As in "UUWRD".
inline std::string route_text(const Moves& moves) {
    std::string text;
    for (const Move move : moves) text += move == Move::wait ? 'W' : letter_of(direction_of(move));
    return text;
}

/// Every tile of the walk, `start` included.
inline std::vector<Cell> cells_along(Cell start, const Route& route) {
    std::vector<Cell> cells{start};
    for (const Direction direction : route) cells.push_back(cells.back() + direction);
    return cells;
}

}  // namespace granary
