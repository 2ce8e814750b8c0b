#include "game/solver/routes/vertex_order.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "engine/core/random.hpp"

namespace granary {
namespace {

using Vertex = Block::Vertex;

constexpr double kStatesPerVertex = 2.45;  // how much each vertex of the frontier multiplies the states, as measured
constexpr int kWhole = 3;                  // the width of one plain vertex
constexpr std::size_t kMostArcs = 8;       // only the goal can have more; it is then never taken, but waited out

/// The vertices in the order in which a line meets them that moves along `direction`.
std::vector<Vertex> sweep_ranks(const Block& block, Cell direction) {
    std::vector<Vertex> order(block.size());
    std::iota(order.begin(), order.end(), 0U);
    const auto place = [&](Vertex vertex) {
        const Cell cell = block.cells[vertex];
        return std::tuple((cell.x * direction.x) + (cell.y * direction.y),
                          (cell.x * direction.y) - (cell.y * direction.x), vertex);
    };
    std::sort(order.begin(), order.end(), [&](Vertex a, Vertex b) { return place(a) < place(b); });
    std::vector<Vertex> ranks(block.size());
    for (Vertex rank = 0; rank < block.size(); ++rank) ranks[order[rank]] = rank;
    return ranks;
}

class Beam {
public:
    Beam(const Block& block, Cell direction, double pull)
        : block_(block), ranks_(sweep_ranks(block, direction)), pull_(pull / block.size()) {}

    VertexOrder search(std::size_t breadth, double cost_to_beat, Pacer& pacer) {
        Vertex first = Block::kEntry;
        Vertex steps = 0;
        for (Vertex vertex = 0; vertex < block_.size(); ++vertex) {
            steps += can_take(vertex) ? 1U : 0U;
            if (can_take(vertex) && ranks_[vertex] < ranks_[first]) first = vertex;
        }
        std::vector<State> beam{{.frontier = {{{first, 0}}}, .size = 1}};
        for (Vertex step = 0; step < steps; ++step) {
            beam = successors(beam, breadth, cost_to_beat);
            if (beam.empty() || !pacer.allows(static_cast<int>(16 * beam.size()))) return {};
        }
        VertexOrder order{{}, beam.front().cost};
        for (std::size_t at = beam.front().history; at != 0; at = history_[at].before)
            order.vertices.push_back(history_[at].vertex);
        std::reverse(order.vertices.begin(), order.vertices.end());
        return order;
    }

private:
    struct Member {
        Vertex vertex;
        std::uint8_t settled;  // a bit for each arc whose other end is taken
    };
    struct State {
        std::array<Member, kWidestFrontier + kMostArcs> frontier{};
        std::size_t size = 0;
        int width = 0;
        double lag = 0;  // behind the sweep
        double cost = 0;
        std::uint64_t hash = 0;  // of the vertices taken
        std::size_t history = 0;
    };
    struct Move {
        double score;
        std::uint32_t state;
        std::uint32_t member;
    };
    struct Taken {
        Vertex vertex;
        std::size_t before;
    };

    bool can_take(Vertex vertex) const { return block_.neighbours[vertex].size() <= kMostArcs; }

    /// With two arcs settled and two to go, a vertex can be in three conditions rather than two.
    int width_of(Member member) const {
        if (member.settled == 0) return 0;
        if (!can_take(member.vertex)) return kWhole;
        const int settled = std::popcount(member.settled);
        const int left = static_cast<int>(block_.neighbours[member.vertex].size()) - settled;
        return left == 0 ? 0 : kWhole + (settled > 1 && left > 1 ? 1 : 0);
    }

    /// Calls `change(place, member)` for each neighbour that taking a member settles an arc of. Returns the new width.
    template <class Change>
    int take(const State& state, std::size_t taken, const Change& change) const {
        const Vertex vertex = state.frontier[taken].vertex;
        unsigned done = state.frontier[taken].settled;
        const std::vector<Vertex>& neighbours = block_.neighbours[vertex];
        int width = state.width - width_of(state.frontier[taken]);
        std::size_t size = state.size;
        for (std::size_t arc = 0; arc < neighbours.size(); ++arc) {
            const Vertex other = neighbours[arc];
            if (((done >> arc) & 1U) != 0) continue;
            done |= arcs_between(vertex, other);
            std::size_t place = 0;
            while (place < state.size && state.frontier[place].vertex != other) ++place;
            Member member = place < state.size ? state.frontier[place] : Member{other, 0};
            width -= width_of(member);
            member.settled |= can_take(other) ? arcs_between(other, vertex) : std::uint8_t{1};
            width += width_of(member);
            change(place < state.size ? place : size++, member);
        }
        return width;
    }

    std::uint8_t arcs_between(Vertex from, Vertex to) const {
        unsigned bits = 0;
        const std::vector<Vertex>& neighbours = block_.neighbours[from];
        for (std::size_t arc = 0; arc < neighbours.size(); ++arc) bits |= (neighbours[arc] == to ? 1U : 0U) << arc;
        return static_cast<std::uint8_t>(bits);
    }

    std::vector<Move> moves_from(const std::vector<State>& beam) const {
        std::vector<Move> moves;
        for (std::uint32_t index = 0; index < beam.size(); ++index) {
            const State& state = beam[index];
            const double past = std::log1p(state.cost) * kWhole / std::log(kStatesPerVertex);
            for (std::uint32_t member = 0; member < state.size; ++member) {
                const Vertex vertex = state.frontier[member].vertex;
                if (!can_take(vertex)) continue;
                const int width = take(state, member, [](std::size_t /*place*/, Member /*changed*/) {});
                moves.push_back({width + past + state.lag + (pull_ * ranks_[vertex]), index, member});
            }
        }
        return moves;
    }

    std::vector<State> successors(const std::vector<State>& beam, std::size_t breadth, double cost_to_beat) {
        std::vector<Move> moves = moves_from(beam);
        const auto is_worse = [](const Move& a, const Move& b) { return a.score > b.score; };
        std::make_heap(moves.begin(), moves.end(), is_worse);
        std::vector<State> next;
        std::unordered_set<std::uint64_t> seen;
        for (; !moves.empty() && next.size() < breadth; moves.pop_back()) {
            std::pop_heap(moves.begin(), moves.end(), is_worse);
            const State& before = beam[moves.back().state];
            const std::size_t taken = moves.back().member;
            const Vertex vertex = before.frontier[taken].vertex;
            const std::uint64_t hash = before.hash ^ engine::scramble(vertex + 1);
            if (!seen.insert(hash).second) continue;

            State state = before;
            state.width = take(before, taken, [&state](std::size_t place, Member member) {
                state.frontier[place] = member;
                state.size = std::max(state.size, place + 1);
            });
            state.frontier[taken] = state.frontier[--state.size];
            state.cost += std::pow(kStatesPerVertex, 1.0 * state.width / kWhole);
            if (state.size > kWidestFrontier || state.cost >= cost_to_beat) continue;
            state.lag += pull_ * ranks_[vertex];
            state.hash = hash;
            state.history = history_.size();
            history_.push_back({vertex, before.history});
            next.push_back(state);
        }
        return next;
    }

    const Block& block_;
    std::vector<Vertex> ranks_;
    double pull_;
    std::vector<Taken> history_{{}};
};

}  // namespace

VertexOrder find_narrow_order(const Block& block, const Budget& budget) {
    constexpr std::array<Cell, 8> sweeps{{{0, 1}, {1, 0}, {1, 1}, {1, -1}, {0, -1}, {-1, 0}, {-1, -1}, {-1, 1}}};
    constexpr double states_worth_a_beam_step = 400;
    constexpr double most_beam_steps = 3e6;
    VertexOrder best;
    Pacer pacer(budget);
    double beam_steps = 0;
    for (std::size_t breadth = 1;; breadth *= 4) {
        for (const double pull : {2.0, 0.5}) {
            for (const Cell sweep : sweeps) {
                beam_steps += static_cast<double>(breadth * block.size());
                const bool has_had_enough =
                    beam_steps * states_worth_a_beam_step > best.cost || beam_steps > most_beam_steps;
                if (has_had_enough || !budget.allows(0)) return best;
                VertexOrder order = Beam(block, sweep, pull).search(breadth, best.cost, pacer);
                if (!order.vertices.empty()) best = std::move(order);
            }
        }
    }
}

}  // namespace granary
