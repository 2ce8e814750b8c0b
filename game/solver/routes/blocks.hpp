#pragma once

#include <vector>

#include "game/solver/routes/route_graph.hpp"

namespace granary {

/// A part of a graph that every route enters at one vertex and leaves at another.
struct Block {
    using Vertex = RouteGraph::Vertex;
    static constexpr Vertex kEntry = 0;
    static constexpr Vertex kExit = 1;

    std::vector<Cell> cells;
    std::vector<std::vector<Vertex>> neighbours;  ///< once for each corridor

    Vertex size() const { return static_cast<Vertex>(cells.size()); }
};

/// Splits at the vertices that all routes pass, so that the count is a product. Empty if there is no route.
std::vector<Block> split_into_blocks(const RouteGraph& graph);

}  // namespace granary
