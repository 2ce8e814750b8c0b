#include "game/solver/routes/blocks.hpp"

#include <algorithm>
#include <limits>

namespace granary {
namespace {

using Vertex = RouteGraph::Vertex;
constexpr Vertex kNone = std::numeric_limits<Vertex>::max();

std::vector<Vertex> any_path(const RouteGraph& graph) {
    std::vector<Vertex> towards_goal(graph.size(), kNone);
    std::vector<Vertex> queue{RouteGraph::kGoal};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const auto& arc : graph.arcs(queue[next])) {
            if (arc.to == RouteGraph::kGoal || towards_goal[arc.to] != kNone) continue;
            towards_goal[arc.to] = queue[next];
            queue.push_back(arc.to);
        }
    }
    std::vector<Vertex> path;
    for (Vertex vertex = RouteGraph::kStart; vertex != kNone; vertex = towards_goal[vertex]) path.push_back(vertex);
    return path;
}

/// `members` starts with the entry and the exit. `local` is scratch space, all kNone before and after.
Block block_of(const RouteGraph& graph, const std::vector<Vertex>& members, std::vector<Vertex>& local) {
    Block block;
    for (const Vertex member : members) {
        local[member] = block.size();
        block.cells.push_back(graph.cell(member));
    }
    for (const Vertex member : members) {
        std::vector<Vertex>& neighbours = block.neighbours.emplace_back();
        for (const auto& arc : graph.arcs(member)) {
            if (local[arc.to] != kNone) neighbours.push_back(local[arc.to]);
        }
    }
    for (const Vertex member : members) local[member] = kNone;
    return block;
}

}  // namespace

/// Walks along one path. A vertex on it splits the graph if no detour from before it lands beyond it.
std::vector<Block> split_into_blocks(const RouteGraph& graph) {
    const std::vector<Vertex> path = any_path(graph);
    std::vector<Vertex> position(graph.size(), kNone);
    for (Vertex at = 0; at < path.size(); ++at) position[path[at]] = at;

    std::vector<Block> blocks;
    std::vector<Vertex> local(graph.size(), kNone);
    std::vector<bool> is_seen(graph.size());
    std::vector<Vertex> members{path.front(), kNone};
    Vertex furthest = 0;
    for (Vertex at = 0; at + 1 < path.size(); ++at) {
        for (std::vector<Vertex> pending{path[at]}; !pending.empty();) {
            const Vertex vertex = pending.back();
            pending.pop_back();
            for (const auto& arc : graph.arcs(vertex)) {
                if (position[arc.to] != kNone) {
                    furthest = std::max(furthest, position[arc.to]);
                } else if (!is_seen[arc.to]) {
                    is_seen[arc.to] = true;
                    members.push_back(arc.to);
                    pending.push_back(arc.to);
                }
            }
        }
        if (furthest > at + 1) {
            members.push_back(path[at + 1]);
            continue;
        }
        members[Block::kExit] = path[at + 1];
        blocks.push_back(block_of(graph, members, local));
        members = {path[at + 1], kNone};
    }
    return blocks;
}

}  // namespace granary
