#pragma once

#include <span>

#include "game/level/budget.hpp"
#include "game/solver/compass.hpp"

namespace granary {

/// Roughly how far the nearest goal is in a side level, by a model in whole tiles: from a foothold the mouse has so
/// many moves up and so many across. A move beyond those is dear but not forbidden, since the model may be wrong.
class SideField : public Compass {
public:
    /// The stage and the budget must outlive it.
    SideField(const Stage& stage, std::vector<Cell> goals, const Budget& budget);

    std::optional<int> ticks_from(const World& world) override;

private:
    /// Keys, and one more bit for being big enough to break crates.
    using Gear = unsigned;
    using Layer = std::vector<int>;

    /// What is left of a jump.
    struct Lift {
        int up;
        int across;
    };
    struct Edge {
        std::size_t from;
        std::size_t to;
        int cost;
    };

    std::size_t number_of(Lift lift) const;
    std::size_t node_of(Cell cell, std::size_t lift) const { return (stage_.map.index_of(cell) * lifts_) + lift; }
    Edge edge_of(Lift lift, Direction direction) const;
    Gear gear_from(Tile tile) const;
    bool is_blocked(Cell cell, Gear gear) const;
    bool is_foothold(Cell cell, Gear gear) const;
    const Layer& layer(Gear gear);
    void spread(Layer& layer, Gear gear, const std::vector<std::pair<int, std::size_t>>& sources);

    const Stage& stage_;
    std::vector<Cell> goals_;
    Pacer pacer_;
    std::size_t lifts_;
    std::array<std::vector<std::vector<Edge>>, 4> edges_into_;  // by direction, then by the lift after the move
    std::array<Layer, 16> layers_;                              // each made when it is first needed
};

}  // namespace granary
