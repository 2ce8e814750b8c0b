#include "game/solver/routes/lister.hpp"

#include <algorithm>

#include "game/level/limits.hpp"

namespace granary {

RouteLister::RouteLister(const Map& map, Cell start, const Budget& budget)
    : graph_(RouteGraph::of(map, start, budget)) {
    if (!graph_ || graph_->arcs(RouteGraph::kGoal).empty()) return;
    labels_.resize(graph_->size());
    to_goal_.resize(graph_->size());
    ++round_;
    Pacer pacer(budget);
    if (!search(RouteGraph::kGoal, false, pacer)) {
        graph_.reset();
        return;
    }
    std::transform(labels_.begin(), labels_.end(), to_goal_.begin(), std::mem_fn(&Label::length));
    candidates_.push({to_goal_[RouteGraph::kStart], 0});
}

std::uint32_t RouteLister::add_node(std::uint32_t parent, const Arc& arc) {
    nodes_.push_back({&arc, parent, nodes_[parent].length + arc.length});
    return static_cast<std::uint32_t>(nodes_.size() - 1);
}

void RouteLister::block_path_to(std::uint32_t node) {
    labels_[RouteGraph::kStart] = {++round_};
    for (; node != 0; node = nodes_[node].parent) labels_[vertex_of(node)] = {round_};
}

/// Labels vertices with their distance from `from`, round those already labelled. False if the budget ran out.
bool RouteLister::search(Vertex from, bool is_for_goal, Pacer& pacer) {
    struct Open {
        std::uint32_t bound;
        std::uint32_t length;
        Vertex vertex;
        bool operator<(const Open& other) const {
            return std::pair(other.bound, length) < std::pair(bound, other.length);
        }
    };
    std::priority_queue<Open> open;
    labels_[from] = {round_};
    for (open.push({0, 0, from}); !open.empty();) {
        const Open here = open.top();
        open.pop();
        if (!pacer.allows(4)) return false;
        if (is_for_goal && here.vertex == RouteGraph::kGoal) break;
        if (here.length > labels_[here.vertex].length) continue;
        for (const Arc& arc : graph_->arcs(here.vertex)) {
            const std::uint32_t length = here.length + arc.length;
            if (labels_[arc.to].round == round_ && labels_[arc.to].length <= length) continue;
            labels_[arc.to] = {round_, length, here.vertex, &arc};
            open.push({length + to_goal_[arc.to], length, arc.to});
        }
    }
    return true;
}

/// Puts it back with its shortest way to the goal, if it has one.
bool RouteLister::complete(Candidate candidate, Pacer& pacer) {
    const Vertex from = vertex_of(candidate.turn);
    block_path_to(candidate.turn);
    if (!search(from, true, pacer)) return false;
    candidates_.pop();
    if (labels_[RouteGraph::kGoal].round != round_) return true;

    std::vector<const Arc*> arcs;
    for (Vertex vertex = RouteGraph::kGoal; vertex != from; vertex = labels_[vertex].from)
        arcs.push_back(labels_[vertex].arc);
    candidate.last = candidate.turn;
    for (auto arc = arcs.rbegin(); arc != arcs.rend(); ++arc) candidate.last = add_node(candidate.last, **arc);
    candidate.length = nodes_[candidate.last].length;
    candidates_.push(candidate);
    return true;
}

Route RouteLister::hand_out(const Candidate& candidate) {
    block_path_to(candidate.last);
    Route route(candidate.length);
    for (std::uint32_t node = candidate.last; node != 0; node = nodes_[node].parent) {
        const Node taken = nodes_[node];
        const auto steps = graph_->steps(*taken.arc);
        std::copy(steps.begin(), steps.end(), route.begin() + static_cast<std::ptrdiff_t>(nodes_[taken.parent].length));

        // A parent is older than its child, so the nodes after the turn are the later ones.
        if (node <= candidate.turn) continue;
        labels_[taken.arc->to].round = 0;
        for (const Arc& arc : graph_->arcs(vertex_of(taken.parent))) {
            if (&arc == taken.arc || labels_[arc.to].round == round_) continue;
            const std::uint32_t turn = add_node(taken.parent, arc);
            candidates_.push({nodes_[turn].length + to_goal_[arc.to], turn});
        }
    }
    return route;
}

std::optional<Route> RouteLister::next(const Budget& budget) {
    Pacer pacer(budget);
    while (!candidates_.empty() &&
           (nodes_.size() * sizeof(Node)) + (candidates_.size() * sizeof(Candidate)) < limits::kSearchBytes / 2) {
        const Candidate first = candidates_.top();
        if (first.last != 0) {
            candidates_.pop();
            return hand_out(first);
        }
        if (!complete(first, pacer)) break;
    }
    return std::nullopt;
}

}  // namespace granary
