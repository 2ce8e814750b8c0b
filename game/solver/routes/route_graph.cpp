#include "game/solver/routes/route_graph.hpp"

#include <algorithm>

namespace granary {
namespace {

enum class Use : std::uint8_t { none, road, granary };

/// A tile lies on a route exactly if it shares a cycle with an imagined edge from the granaries to the start. This is
/// Tarjan's search for that biconnected component; dead ends and dead regions both fall away.
std::optional<TileMap<Use>> useful_tiles(const Map& map, Cell start, const Budget& budget) {
    constexpr std::uint32_t granary_time = 1;
    struct Visit {
        Cell cell;
        std::uint32_t low;
        std::uint8_t tried = 0;
    };
    TileMap<Use> uses(map.width(), map.height(), Use::none);
    TileMap<std::uint32_t> times(map.width(), map.height(), 0);
    std::uint32_t now = times[start] = granary_time + 1;
    std::vector<Visit> path{{start, now}};
    std::vector<Cell> kept{start};
    for (Pacer pacer(budget); path.size() > 1 || path.back().tried < kDirections.size();) {
        if (!pacer.allows()) return std::nullopt;
        Visit& visit = path.back();
        if (visit.tried == kDirections.size()) {
            const Visit done = visit;
            path.pop_back();
            path.back().low = std::min(path.back().low, done.low);
            if (done.low < times[path.back().cell]) continue;
            while (times[kept.back()] >= times[done.cell]) kept.pop_back();
            continue;
        }
        const Cell next = visit.cell + kDirections[visit.tried++];
        if (is_wall(map, next)) continue;
        if (map[next] == Tile::granary) {
            uses[next] = Use::granary;
            visit.low = granary_time;
        } else if (times[next] != 0) {
            visit.low = std::min(visit.low, times[next]);
        } else {
            times[next] = ++now;
            kept.push_back(next);
            path.push_back({next, now});
        }
    }
    for (const Cell cell : kept) uses[cell] = Use::road;
    return uses;
}

}  // namespace

std::optional<RouteGraph> RouteGraph::of(const Map& map, Cell start, const Budget& budget) {
    const auto uses = useful_tiles(map, start, budget);
    if (!uses) return std::nullopt;
    const auto is_open = [&uses](Cell cell) { return uses->at_or(cell, Use::none) != Use::none; };
    const auto is_corridor = [&](Cell cell) {
        return (*uses)[cell] == Use::road && cell != start &&
               std::count_if(kDirections.begin(), kDirections.end(),
                             [&](Direction way) { return is_open(cell + way); }) == 2;
    };

    RouteGraph graph;
    graph.cells_ = {start, start};
    TileMap<Vertex> vertices(map.width(), map.height(), kGoal);
    vertices[start] = kStart;
    Pacer pacer(budget);
    for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
        if (!pacer.allows()) return std::nullopt;
        graph.first_arcs_.push_back(graph.arcs_.size());
        for (Direction heading : kDirections) {
            Cell cell = graph.cells_[vertex] + heading;
            if (vertex == kGoal || !is_open(cell)) continue;
            const auto first_step = static_cast<std::uint32_t>(graph.steps_.size());
            for (graph.steps_.push_back(heading); is_corridor(cell); cell = cell + heading) {
                heading = *std::find_if(kDirections.begin(), kDirections.end(),
                                        [&](Direction way) { return way != opposite(heading) && is_open(cell + way); });
                graph.steps_.push_back(heading);
            }
            const auto length = static_cast<std::uint32_t>(graph.steps_.size()) - first_step;
            if ((*uses)[cell] == Use::granary) {
                graph.cells_[kGoal] = cell;
                graph.goal_arcs_.push_back({vertex, length});
            } else if (vertices[cell] == kGoal) {
                vertices[cell] = graph.size();
                graph.cells_.push_back(cell);
            }
            graph.arcs_.push_back({vertices[cell], length, first_step});
        }
    }
    graph.first_arcs_.push_back(graph.arcs_.size());
    return graph;
}

}  // namespace granary
