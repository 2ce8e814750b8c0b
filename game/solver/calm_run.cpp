#include "game/solver/calm_run.hpp"

#include <span>

#include "game/world/replay.hpp"

namespace granary {
namespace {

using Stretch = Recording::Stretch;

bool jumps(const Stretch& stretch) { return (stretch.input.keys & Input::kJump) != 0; }

}  // namespace

Recording without_idle_jumps(World start, Recording win, bool keeps_grain, const Budget& budget) {
    const World end = played_on(start, win.stretches);
    Recording calm{win.seed};
    for (std::span<Stretch> rest = win.stretches; !rest.empty() && start.outcome == Outcome::unfinished;
         rest = rest.subspan(1)) {
        if (jumps(rest.front()) && (calm.stretches.empty() || !jumps(calm.stretches.back())) && budget.allows(1000)) {
            std::vector<Stretch> trial(rest.begin(), rest.end());
            for (auto held = trial.begin(); held != trial.end() && jumps(*held); ++held)
                held->input.keys ^= Input::kJump;
            const World other = played_on(start, trial);
            if (other.outcome == Outcome::won && other.ticks <= end.ticks && (!keeps_grain || other.grain == end.grain))
                std::copy(trial.begin(), trial.end(), rest.begin());
        }
        const int before = start.ticks;
        start = played_on(std::move(start), rest.first(1));
        if (start.ticks > before) calm.extend({rest.front().input, start.ticks - before});
    }
    return calm;
}

}  // namespace granary
