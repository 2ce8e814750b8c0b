#pragma once

#include <span>

#include "game/level/budget.hpp"
#include "game/solver/heuristic.hpp"

namespace granary {

/// Roughly how far the nearest goal is in a side level, by a model in whole tiles: from a foothold the mouse has so
/// many moves up and so many across. A move beyond those is dear but not forbidden, since the model may be wrong.
class SideField : public Heuristic {
public:
    /// The stage must outlive it.
    SideField(const Stage& stage, std::vector<Cell> goals, const Budget& budget);

    std::optional<int> ticks_from(const World& world) override;

private:
    /// Keys, and one more bit for being big enough to break crates.
    using Gear = unsigned;
    using Layer = std::vector<int>;

    /// What is left of a jump.
    struct JumpLeft {
        int up;
        int across;
    };
    struct Edge {
        std::size_t from;
        std::size_t to;
        int cost;
    };

    std::size_t number_of(JumpLeft jump) const;
    std::size_t node_of(Cell cell, std::size_t jump) const { return (stage_.map.index_of(cell) * jumps_) + jump; }
    Edge edge_of(JumpLeft jump, Direction direction) const;
    Gear gear_from(Tile tile) const;
    bool is_blocked(Cell cell, Gear gear) const;
    bool is_foothold(Cell cell, Gear gear) const;
    const Layer& layer(Gear gear);
    void spread(Layer& layer, Gear gear, const std::vector<std::pair<int, std::size_t>>& sources);

    const Stage& stage_;
    std::vector<Cell> goals_;
    Pacer pacer_;
    std::size_t jumps_;
    std::array<std::vector<std::vector<Edge>>, 4> edges_into_;  // by direction, then by the jump after the move
    std::array<Layer, 16> layers_;                              // each made when it is first needed
};

}  // namespace granary
