#include "game/solver/calm_run.hpp"

#include <span>

namespace granary {
namespace {

using Stretch = Recording::Stretch;

bool jumps(const Stretch& stretch) { return (stretch.input.keys & Input::kJump) != 0; }

World after(World world, std::span<const Stretch> stretches) {
    for (const Stretch& stretch : stretches) {
        for (int tick = 0; tick < stretch.ticks && world.outcome == Outcome::unfinished; ++tick)
            step(world, stretch.input);
    }
    return world;
}

}  // namespace

Recording without_idle_jumps(World start, Recording win, bool keeps_grain, const Budget& budget) {
    const World end = after(start, win.stretches);
    Recording calm{win.seed};
    for (std::span<Stretch> rest = win.stretches; !rest.empty() && start.outcome == Outcome::unfinished;
         rest = rest.subspan(1)) {
        if (jumps(rest.front()) && (calm.stretches.empty() || !jumps(calm.stretches.back())) && budget.allows(1000)) {
            std::vector<Stretch> trial(rest.begin(), rest.end());
            for (auto held = trial.begin(); held != trial.end() && jumps(*held); ++held)
                held->input.keys ^= Input::kJump;
            const World other = after(start, trial);
            if (other.outcome == Outcome::won && other.ticks <= end.ticks && (!keeps_grain || other.grain == end.grain))
                std::copy(trial.begin(), trial.end(), rest.begin());
        }
        const int before = start.ticks;
        start = after(std::move(start), rest.first(1));
        if (start.ticks > before) calm.extend({rest.front().input, start.ticks - before});
    }
    return calm;
}

}  // namespace granary
