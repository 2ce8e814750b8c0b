#pragma once

#include "game/level/budget.hpp"
#include "game/solver/heuristic.hpp"

namespace granary {

/// Roughly how far the nearest goal is in a side level, by a model in whole tiles: from a foothold the mouse has so
/// many moves up and so many across.
class SideField : public Heuristic {
public:
    /// What it makes of a jump beyond the model's, and of a crate or a hurdle that only a shell or an ember could open.
    enum class Outlook : std::uint8_t {
        strict,   ///< there is no way there
        hopeful,  ///< it is dear, since the model may be wrong
    };

    /// The stage must outlive it.
    SideField(const Stage& stage, std::vector<Cell> goals, Outlook outlook, const Budget& budget);

    std::optional<int> ticks_from(const World& world) override;

private:
    /// Keys, and one more bit for being big.
    using Gear = unsigned;
    /// By the hurdles' state, the cell, and what is left of a jump.
    using Layer = std::vector<int>;
    using Source = std::pair<int, std::size_t>;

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
    /// A cell, with some gear and the hurdles one way.
    struct Spot {
        int toll = 0;  ///< for entering; kNoWay where it is blocked
        bool is_foothold = false;
    };
    class Queue;

    std::size_t number_of(JumpLeft jump) const;
    std::size_t spot_of(Cell cell, bool are_hurdles_swapped) const;
    Edge edge_of(JumpLeft jump, Direction direction) const;
    Gear gear_from(Tile tile) const;
    int toll_of(Tile tile, Gear gear, bool are_hurdles_swapped) const;
    std::vector<Spot> spots_with(Gear gear) const;
    void make_layer(Gear gear);
    void spread(Gear gear, std::vector<Source> sources);
    void step_back(Gear gear, std::size_t node, Queue& queue) const;

    const Stage& stage_;
    std::vector<Cell> goals_;
    Outlook outlook_;
    Pacer pacer_;
    std::size_t jumps_;
    TileMap<std::uint8_t> is_borne_;  // by a lift that passes, a spring below, or timber beside
    std::array<std::vector<std::vector<Edge>>, 4> edges_into_;  // by direction, then by the jump after the move
    std::array<std::vector<Spot>, 16> spots_;                   // by gear, as the layers
    std::array<Layer, 16> layers_;                              // each made when it is first needed
};

}  // namespace granary
