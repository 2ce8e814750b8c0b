#include "game/solver/idle_jumps.hpp"

#include <span>

namespace granary {
namespace {

using Stretch = Recording::Stretch;

bool jumps(const Stretch& stretch) { return (stretch.input.keys & Input::kJump) != 0; }

/// Joins equal neighbours, and ends after so many ticks.
Recording tidied(const Recording& recording, const World& start, int ticks) {
    Recording tidy{recording.seed};
    for (const Stretch& stretch : recording.stretches) {
        if (ticks == 0 || (stretch.input == Input{} && tidy.stretches.empty() && !start.has_started())) continue;
        tidy.extend({stretch.input, std::min(stretch.ticks, ticks)});
        ticks -= std::min(stretch.ticks, ticks);
    }
    return tidy;
}

}  // namespace

Win without_idle_jumps(const World& start, Win win, Goal goal, const Budget& budget) {
    const int most_ticks = win.end.ticks;
    Pacer pacer(budget);
    pacer.set_progress(Budget::kAllDone);
    World world = start;
    bool was_jumping = false;
    for (std::span<Stretch> rest = win.recording.stretches; !rest.empty(); rest = rest.subspan(1)) {
        if (jumps(rest.front()) && !was_jumping) {
            std::vector<Stretch> trial(rest.begin(), rest.end());
            for (auto held = trial.begin(); held != trial.end() && jumps(*held); ++held)
                held->input.keys ^= Input::kJump;
            World other = world;
            if (!play_on(other, trial, pacer)) break;
            if (has_reached(goal, other) && other.ticks <= most_ticks) {
                std::copy(trial.begin(), trial.end(), rest.begin());
                win.end = std::move(other);
            }
        }
        was_jumping = jumps(rest.front());
        if (!play_on(world, rest.first(1), pacer) || world.outcome != Outcome::unfinished) break;
    }
    return {tidied(win.recording, start, win.end.ticks - start.ticks), std::move(win.end)};
}

}  // namespace granary
