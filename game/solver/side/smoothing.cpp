#include "game/solver/side/smoothing.hpp"

#include <span>

namespace granary {
namespace {

using Stretch = Recording::Stretch;
using Stretches = std::vector<Stretch>;

bool jumps(const Stretch& stretch) { return (stretch.input.keys & Input::kJump) != 0; }

/// Simpler runs than `rest`, which follows the keys `before`, each with a change at its start.
std::vector<Stretches> simpler_runs(std::span<const Stretch> rest, Input before) {
    constexpr int twitch_ticks = 8;
    std::vector<Stretches> runs;
    const auto add = [&]() -> Stretches& { return runs.emplace_back(rest.begin(), rest.end()); };
    const Stretch first = rest.front();
    if (jumps(first) && !jumps({before})) {
        Stretches& run = add();
        for (auto held = run.begin(); held != run.end() && jumps(*held); ++held) held->input.keys ^= Input::kJump;
    }
    const auto steady =
        std::find_if(rest.begin(), rest.end(), [](const Stretch& each) { return each.ticks > twitch_ticks; });
    const auto twitches = static_cast<std::size_t>(steady - rest.begin());
    const auto turns_from = [](const Stretch& stretch, Input keys) {
        return ((stretch.input.keys ^ keys.keys) & Input::kAnyDirection) != 0;
    };
    if (twitches == 0 || (twitches == 1 && !turns_from(first, before))) return runs;

    // They are steered as the keys before them are, or those after, or not at all. Jump and Fire stay.
    for (const std::size_t count : {twitches, std::size_t{1}}) {
        for (const Input way : {before, rest[std::min(count, rest.size() - 1)].input, Input{}}) {
            if (std::none_of(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(count),
                             [&](const Stretch& each) { return turns_from(each, way); }) ||
                (count == 1 && way == Input{}))
                continue;
            for (Stretch& stretch : std::span(add()).first(count))
                stretch.input.keys = static_cast<std::uint8_t>((way.keys & Input::kAnyDirection) |
                                                               (stretch.input.keys & ~Input::kAnyDirection));
        }
        if (twitches == 1) break;
    }
    add().front().ticks = 0;
    return runs;
}

class Smoother {
public:
    Smoother(const World& start, Win win, Goal goal, const Budget& budget)
        : start_(start), win_(std::move(win)), goal_(goal), pacer_(budget) {
        pacer_.set_progress(Budget::kAllDone);
    }

    Win run() {
        Stretches& stretches = win_.recording.stretches;
        World world = start_;
        if (!play(world, stretches, false)) return std::move(win_);
        world = start_;
        for (std::size_t i = 0; i < stretches.size() && world.outcome == Outcome::unfinished; ++i) {
            for (const Stretches& simpler : simpler_runs(std::span(stretches).subspan(i), world.runner.held)) {
                if (!improves(world, simpler)) continue;
                std::copy(simpler.begin(), simpler.end(), stretches.begin() + static_cast<std::ptrdiff_t>(i));
                break;
            }
            if (!play_on(world, std::span(stretches).subspan(i, 1), pacer_)) break;
        }
        return {tidied(), std::move(win_.end)};
    }

private:
    /// Notes the mouse's trail. False if the budget ran out or, with `must_keep_up`, it strayed from the old trail.
    bool play(World& world, std::span<const Stretch> stretches, bool must_keep_up) {
        constexpr Fixed leeway = 2 * kTile;
        std::vector<Vec> trail = trail_;
        trail.resize(static_cast<std::size_t>(world.ticks - start_.ticks));
        for (const Stretch& stretch : stretches) {
            if (!play_on(world, {&stretch, 1}, pacer_,
                         [&](const Events& /*events*/) { trail.push_back(world.mouse.feet()); }))
                return false;
            if (must_keep_up && !trail.empty() &&
                (trail.size() > trail_.size() || std::abs(trail.back().x - trail_[trail.size() - 1].x) > leeway))
                return false;
        }
        if (!has_reached(goal_, world)) return false;
        trail_ = std::move(trail);
        return true;
    }

    bool improves(World world, const Stretches& rest) {
        if (!play(world, rest, true)) return false;
        win_.end = std::move(world);
        return true;
    }

    /// Joins equal neighbours, and ends with the win.
    Recording tidied() const {
        Recording tidy{win_.recording.seed};
        int ticks = win_.end.ticks - start_.ticks;
        for (const Stretch& stretch : win_.recording.stretches) {
            const int held = std::min(stretch.ticks, ticks);
            if (held == 0 || (stretch.input == Input{} && tidy.stretches.empty() && !start_.has_started())) continue;
            tidy.extend({stretch.input, held});
            ticks -= held;
        }
        return tidy;
    }

    const World& start_;
    Win win_;
    Goal goal_;
    Pacer pacer_;
    std::vector<Vec> trail_;  // of the win, tick by tick
};

}  // namespace

Win smoothed(const World& start, Win win, Goal goal, const Budget& budget) {
    constexpr std::int64_t most_checks = 40;
    return Smoother(start, std::move(win), goal, budget.at_most(most_checks)).run();
}

}  // namespace granary
