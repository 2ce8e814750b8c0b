#include "game/screens/play/step_guide.hpp"

#include "game/solver/steps/step_search.hpp"
#include "game/world/maze/moves.hpp"

namespace granary {
namespace {

using Advice = StepGuide::Advice;

/// A cat on a plate might save what the search calls lost, so only a step puzzle is ever said to be.
Advice advice_for(Attempt attempt, const Budget& budget) {
    for (int undos = 0;; ++undos) {
        const World& world = attempt.world();
        const StepSearch search = world.outcome == Outcome::unfinished ? search_steps(world, Goal::win, budget)
                                                                       : StepSearch{.proves_no_win = true};
        if (search.moves)
            return undos == 0 ? Advice{Advice::Kind::moves, *search.moves} : Advice{Advice::Kind::lost, {}, undos};
        if (!world.stage->is_step_puzzle()) return {Advice::Kind::unknown};
        if (!search.proves_no_win)
            return undos == 0 ? Advice{Advice::Kind::unknown} : Advice{Advice::Kind::lost, {}, undos};
        if (!attempt.undo()) return {Advice::Kind::never};
    }
}

bool stand_alike(const World& one, const World& other) {
    return one.last_centre == other.last_centre && one.pieces.moves == other.pieces.moves &&
           one.pieces.sacks == other.pieces.sacks && one.pieces.tom_target == other.pieces.tom_target &&
           one.changes == other.changes;
}

}  // namespace

bool StepGuide::keeps_to_plan(const World& world) {
    if (advice_.moves.empty()) return false;
    play_move(*advised_, advice_.moves.front());
    advice_.moves.erase(advice_.moves.begin());
    return stand_alike(*advised_, world);
}

void StepGuide::trace_way() {
    World world = *advised_;
    way_ = advice_.moves.empty() ? Way{} : way_from_start(world);
    for (const Move move : std::span(advice_.moves).first(std::min(kMovesShown, advice_.moves.size())))
        play_move(world, move, [&](const Events& events) { way_.follow(world, events); });
}

void StepGuide::follow(const Attempt& attempt) {
    const World& world = attempt.world();
    if (auto found = take_if_done(search_)) {
        advice_ = std::move(*found);
        trace_way();
    }
    if (!world.is_at_rest() || attempt.is_won() || (advised_ && stand_alike(*advised_, world))) return;
    if (!keeps_to_plan(world)) {
        advice_ = {};
        search_ = jobs_.start(
            [attempt](const Budget& budget) { return advice_for(attempt, budget.at_most(kChecksForALevel)); });
    }
    advised_ = world;
    trace_way();
}

}  // namespace granary
