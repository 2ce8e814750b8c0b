#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/level/budget.hpp"
#include "game/level/route.hpp"
#include "game/level/tiles.hpp"

namespace granary {

/// The junctions of a floor plan and the corridors between them, without any tile that lies on no route.
/// All granaries are one vertex. Every other vertex has at most four arcs.
class RouteGraph {
public:
    using Vertex = std::uint32_t;
    static constexpr Vertex kStart = 0;
    static constexpr Vertex kGoal = 1;

    struct Arc {
        Vertex to;
        std::uint32_t length;
        std::uint32_t first_step = 0;  ///< arcs out of the goal have none
    };

    /// Nothing if the budget ran out.
    static std::optional<RouteGraph> of(const Map& map, Cell start, const Budget& budget);

    Vertex size() const { return static_cast<Vertex>(cells_.size()); }
    Cell cell(Vertex vertex) const { return cells_[vertex]; }
    std::span<const Arc> arcs(Vertex vertex) const {
        return vertex == kGoal
                   ? goal_arcs_
                   : std::span(arcs_).subspan(first_arcs_[vertex], first_arcs_[vertex + 1] - first_arcs_[vertex]);
    }
    std::span<const Direction> steps(const Arc& arc) const {
        return std::span(steps_).subspan(arc.first_step, arc.length);
    }

private:
    std::vector<Cell> cells_;
    std::vector<std::size_t> first_arcs_;
    std::vector<Arc> arcs_;
    std::vector<Arc> goal_arcs_;
    Route steps_;
};

}  // namespace granary
