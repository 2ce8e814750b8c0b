#include "game/solver/routes/frontier_count.hpp"

#include <cmath>
#include <numeric>
#include <utility>

// The block's two ends start out joined by an imagined piece, so a route is one closed loop with no piece left over.
namespace granary {
namespace {

using Vertex = Block::Vertex;
using State = FrontierState;
using Ways = std::span<const std::uint64_t>;

static_assert(kWidestFrontier + 2 <= State::kSlots);

/// What taking one vertex does, in slots.
struct Step {
    std::optional<unsigned> own;       // nothing for a vertex that was not on the frontier
    std::vector<unsigned> neighbours;  // once for each arc
    /// Marked as used where one arc is left. Untouched is as good as used there, which halves the states.
    State::Bits last_chances = 0;
    State::Bits leaving = 0;  // the fields of vertices with no arc left
    int width = 0;
};

std::vector<Step> plan_steps(const Block& block, const VertexOrder& order) {
    std::vector<unsigned> free_slots(State::kSlots - 2);
    std::iota(free_slots.rbegin(), free_slots.rend(), 2U);
    std::vector<std::optional<unsigned>> slots(block.size());
    slots[Block::kEntry] = 0;
    slots[Block::kExit] = 1;
    std::vector<std::size_t> arcs_left;
    arcs_left.reserve(block.size());
    for (const auto& neighbours : block.neighbours) arcs_left.push_back(neighbours.size());

    std::vector<Step> steps;
    for (const Vertex vertex : order.vertices) {
        if (std::exchange(arcs_left[vertex], 0) == 0) continue;
        Step& step = steps.emplace_back();
        step.own = slots[vertex];
        if (step.own) free_slots.push_back(*step.own);
        std::vector<Vertex> reached = block.neighbours[vertex];
        std::erase_if(reached, [&](Vertex other) { return arcs_left[other] == 0; });
        for (const Vertex other : reached) {
            if (!slots[other]) {
                slots[other] = free_slots.back();
                free_slots.pop_back();
            }
            step.neighbours.push_back(*slots[other]);
            --arcs_left[other];
        }
        for (const Vertex other : reached) {
            if (arcs_left[other] == 1) step.last_chances |= State::field(*slots[other], State::kUsed);
            if (arcs_left[other] > 0 || (step.leaving & State::whole_field(*slots[other])) != 0) continue;
            step.leaving |= State::whole_field(*slots[other]);
            free_slots.push_back(*slots[other]);
        }
        step.width = static_cast<int>(State::kSlots - free_slots.size());
    }
    return steps;
}

class Counter {
public:
    explicit Counter(Pacer& pacer) : now_(pacer), next_(pacer) {
        State start;
        start.join(0, 1);
        const Limbs one{1};
        next_.reset(1, 1);
        next_.add(start, one);
        next_.flush();
    }

    const Limbs& total() const { return total_; }

    /// False if it had to stop.
    bool take(const Step& step, Pacer& pacer, std::size_t most_bytes) {
        std::swap(now_, next_);
        // Half a limb is kept free, which no step's sums can outgrow.
        std::uint64_t top_bits = 0;
        for (std::size_t row = 0; row < now_.size(); ++row) {
            top_bits |= now_.ways(row).back();
            if (row % 16 == 0 && !pacer.allows()) return false;
        }
        next_.reset(now_.size(), now_.limbs() + ((top_bits >> 32U) != 0 ? 1 : 0));
        total_.resize(next_.limbs() + 1);
        for (std::size_t row = 0; row < now_.size(); ++row) {
            branch(step, now_.state(row), now_.ways(row));
            // A table that grows is held twice for a moment.
            if (!pacer.allows() || now_.bytes() + (2 * next_.bytes()) > most_bytes) return false;
        }
        next_.flush();
        return true;
    }

private:
    void branch(const Step& step, State state, Ways ways) {
        const unsigned own = step.own ? state.at(*step.own) : State::kUntouched;
        if (step.own) state.set(*step.own, State::kUntouched);
        const std::vector<unsigned>& slots = step.neighbours;
        if (own > State::kUsed) {  // a piece ends here, and must go on
            const unsigned far_end = State::other_end(own);
            for (const unsigned slot : slots) {
                if (slot == far_end) {
                    close_loop(state, State::whole_field(slot), ways);
                } else if (state.at(slot) != State::kUsed) {
                    State longer = state;
                    longer.join(far_end, longer.enter(slot));
                    keep(step, longer, ways);
                }
            }
            return;
        }
        keep(step, state, ways);
        for (std::size_t i = 0; own == State::kUntouched && i < slots.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) pass_through(step, state, slots[i], slots[j], ways);
        }
    }

    void pass_through(const Step& step, State state, unsigned one, unsigned other, Ways ways) {
        if (one == other || state.at(one) == State::kUsed || state.at(other) == State::kUsed) return;
        if (state.at(one) == State::end_joined_to(other)) {
            close_loop(state, State::whole_field(one) | State::whole_field(other), ways);
            return;
        }
        const unsigned end = state.enter(one);
        state.join(end, state.enter(other));
        keep(step, state, ways);
    }

    void close_loop(State state, State::Bits closing, Ways ways) {
        if ((state.ends() & ~closing) == 0) add_limbs(total_, ways);
    }

    void keep(const Step& step, State state, Ways ways) {
        if ((state.ends() & step.leaving) != 0) return;
        state.bits &= ~step.leaving;
        state.bits |= step.last_chances & ~state.end_marks();
        next_.add(state, ways);
    }

    StateTable now_;
    StateTable next_;
    Limbs total_;
};

}  // namespace

std::optional<Limbs> count_through(const Block& block, const VertexOrder& order, const Budget& budget,
                                   std::size_t most_bytes) {
    const std::vector<Step> steps = plan_steps(block, order);
    constexpr double growth_per_slot = 2.5;
    const auto work_of = [=](const Step& step) { return std::pow(growth_per_slot, step.width); };
    const double all_work = std::transform_reduce(steps.begin(), steps.end(), 0.0, std::plus(), work_of);
    double work_done = 0;
    Pacer pacer(budget);
    Counter counter(pacer);
    for (const Step& step : steps) {
        pacer.set_progress(static_cast<int>(Budget::kAllDone * work_done / all_work));
        if (!counter.take(step, pacer, most_bytes)) return std::nullopt;
        work_done += work_of(step);
    }
    return counter.total();
}

}  // namespace granary
