#pragma once

#include <optional>

#include "game/level/budget.hpp"
#include "game/level/route.hpp"
#include "game/level/tiles.hpp"

namespace granary {

/// A breadth-first walk over a floor plan, as far as the nearest granary. All but wall is road to it.
class Flood {
public:
    Flood(const Map& map, Cell start, const Budget& budget);

    /// False if the budget ran out.
    bool finished() const { return finished_; }
    std::optional<Route> shortest_way() const;

private:
    // From kFirstDirection on, a mark is the direction of the step that first came to its tile.
    enum Mark : std::uint8_t { kRoad, kGranary, kWall, kStart, kFirstDirection };

    TileMap<Mark> marks_;  // with a border of wall, so that the walk needs no bounds checks
    std::optional<std::size_t> granary_;
    bool finished_ = false;
};

}  // namespace granary
