#pragma once

#include <string>

#include "game/level/grid.hpp"

namespace granary {

/// How a class writes a place: as x,y or as row,column, and counting from 0 or from 1.
struct Notation {
    bool is_row_first = false;
    bool is_from_one = false;

    constexpr int first() const { return is_from_one ? 1 : 0; }
    constexpr Cell cell_of(Cell written) const {
        return (is_row_first ? Cell{written.y, written.x} : written) - Cell{first(), first()};
    }
    /// "3,4"
    std::string text_of(Cell cell) const {
        return std::to_string((is_row_first ? cell.y : cell.x) + first()) + "," +
               std::to_string((is_row_first ? cell.x : cell.y) + first());
    }
    /// Its key in data/lang.
    std::string name() const {
        return std::string("notation.") + (is_row_first ? "rows-" : "x-") + std::to_string(first());
    }
};

}  // namespace granary
