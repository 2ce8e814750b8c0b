#pragma once

#include <vector>

#include "game/world/environment.hpp"

namespace granary {

/// What the false walls of a side level hide: themselves, and each small room that only they lead to.
class Secrets {
public:
    explicit Secrets(const Stage& stage);

    /// Once a tick. A secret fades when one of its walls has been entered, and is back if that is rewound.
    void observe(const Environment& world);

    /// From 1, where the cell looks like wall, to 0.
    double cover_of(Cell cell) const {
        const std::size_t number = numbers_.at_or(cell, 0);
        return number == 0 ? 0 : secrets_[number - 1].cover;
    }
    bool holds(Cell cell) const { return numbers_.at_or(cell, 0) != 0; }
    bool hides(Cell cell) const { return cover_of(cell) == 1; }

private:
    struct Secret {
        std::vector<Cell> doors;  // its false walls that can be entered from outside
        double cover = 1;
    };

    TileMap<std::uint32_t> numbers_;  // of each cell's secret, from 1
    std::vector<Secret> secrets_;
};

}  // namespace granary
