#pragma once

#include <deque>
#include <optional>
#include <queue>

#include "game/solver/routes/route_graph.hpp"

namespace granary {

/// Hands out every route once, from the shortest up (Yen's method, in Lawler's form). Each route that was handed out
/// leaves a candidate for every turn that it didn't take. A candidate waits under a lower bound, and costs one A*
/// search when it comes first, so no dead region is ever walked route by route.
class RouteLister {
public:
    RouteLister(const Map& map, Cell start, const Budget& budget);

    /// Nothing after the last route, or when the budget or the memory has run out.
    std::optional<Route> next(const Budget& budget);
    bool is_complete() const { return graph_ && candidates_.empty(); }

private:
    using Vertex = RouteGraph::Vertex;
    using Arc = RouteGraph::Arc;

    /// Routes share their beginnings, as a tree.
    struct Node {
        const Arc* arc;  // null at the root
        std::uint32_t parent;
        std::uint32_t length;
    };
    struct Candidate {
        std::uint32_t length;  // a lower bound, until `last` is known
        std::uint32_t turn;    // the node with which it parts from all earlier routes
        std::uint32_t last = 0;

        bool operator<(const Candidate& other) const {
            return std::tuple(other.length, last, turn) < std::tuple(length, other.last, other.turn);
        }
    };
    struct Label {
        std::uint32_t round = 0;  // in which the rest was written; a blocked vertex has length 0
        std::uint32_t length = 0;
        Vertex from = 0;
        const Arc* arc = nullptr;
    };

    Vertex vertex_of(std::uint32_t node) const { return node == 0 ? RouteGraph::kStart : nodes_[node].arc->to; }
    std::uint32_t add_node(std::uint32_t parent, const Arc& arc);
    void block_path_to(std::uint32_t node);
    bool search(Vertex from, bool is_for_goal, Pacer& pacer);
    bool complete(Candidate candidate, Pacer& pacer);
    Route hand_out(const Candidate& candidate);

    std::optional<RouteGraph> graph_;
    std::vector<std::uint32_t> to_goal_;
    std::deque<Node> nodes_{{nullptr, 0, 0}};
    std::priority_queue<Candidate, std::deque<Candidate>> candidates_;
    std::vector<Label> labels_;
    std::uint32_t round_ = 0;
};

}  // namespace granary
