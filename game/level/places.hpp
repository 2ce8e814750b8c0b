#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "game/level/grid.hpp"

namespace granary {

/// A cell in one word. In order, they run row by row.
using Place = std::uint32_t;

constexpr Place place_of_cell(Cell cell) {
    return (static_cast<Place>(cell.y) << 16U) | static_cast<std::uint16_t>(cell.x);
}
constexpr Cell cell_of_place(Place place) {
    return {static_cast<int>(place & 0xFFFFU), static_cast<int>(place >> 16U)};
}

/// A set of cells that is cheap to copy.
class Places {
public:
    bool contains(Cell cell) const { return std::binary_search(places_.begin(), places_.end(), place_of_cell(cell)); }
    void add(Cell cell) {
        if (!contains(cell)) places_.insert(first_from(cell), place_of_cell(cell));
    }
    void remove(Cell cell) {
        if (contains(cell)) places_.erase(first_from(cell));
    }
    void clear() { places_.clear(); }
    std::span<const Place> all() const { return places_; }

    friend bool operator==(const Places&, const Places&) = default;

private:
    std::vector<Place>::const_iterator first_from(Cell cell) const {
        return std::lower_bound(places_.begin(), places_.end(), place_of_cell(cell));
    }

    std::vector<Place> places_;
};

}  // namespace granary
