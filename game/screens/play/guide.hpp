#pragma once

#include <algorithm>
#include <vector>

#include "game/solver/solve.hpp"

namespace granary {

/// The way from where the mouse stands, kept up as it moves.
class Guide {
public:
    bool is_on() const { return is_on_; }
    const std::vector<Cell>& way() const { return way_; }

    void toggle(const World& world) {
        is_on_ = !is_on_;
        way_.clear();
        follow(world);
    }

    /// It searches again only when the mouse has left the way.
    void follow(const World& world) {
        const Cell here = world.mouse().cell();
        if (!is_on_ || (!way_.empty() && way_.front() == here)) return;
        if (way_.size() > 1 && way_[1] == here) {
            way_.erase(way_.begin());
        } else {
            way_ = cells_along(here, shortest_way(world).value_or(Route{}));
        }
    }

private:
    bool is_on_ = false;
    std::vector<Cell> way_;
};

}  // namespace granary
