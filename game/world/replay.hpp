#pragma once

#include <span>

#include "game/level/budget.hpp"
#include "game/level/route.hpp"
#include "game/world/world.hpp"

namespace granary {

/// Hands out a recording's input, tick by tick.
class Playback {
public:
    explicit Playback(Recording recording) : recording_(std::move(recording)) {}

    /// Nothing after the last tick.
    std::optional<Input> next();

private:
    Recording recording_;
    std::size_t stretch_ = 0;
    int ticks_played_ = 0;
};

/// What a tick of this world costs a Pacer.
inline int work_of_a_tick(const World& world) {
    constexpr int under_step_rules = 8;
    constexpr std::size_t solids_in_a_move = 32;  // looking at so many takes an actor as long again
    return (world.stage->has_step_rules ? under_step_rules : 1) +
           static_cast<int>(world.actors.size() * (1 + (world.solids.size() / solids_in_a_move)));
}

/// Plays on to the win, the loss or the last of the input, and calls `after_tick(events)` on the way. False if the
/// budget ran out first.
template <class AfterTick>
bool play_on(World& world, std::span<const Recording::Stretch> stretches, Pacer& pacer, const AfterTick& after_tick) {
    for (const Recording::Stretch& stretch : stretches) {
        for (int tick = 0; tick < stretch.ticks && world.outcome == Outcome::unfinished; ++tick) {
            if (!pacer.allows(work_of_a_tick(world))) return false;
            after_tick(step(world, stretch.input));
            if (!world.has_started()) break;  // these keys do nothing, however long they are held
        }
    }
    return true;
}

inline bool play_on(World& world, std::span<const Recording::Stretch> stretches, Pacer& pacer) {
    return play_on(world, stretches, pacer, [](const Events& /*events*/) {});
}

/// The world as the recording leaves it. Nothing if the budget ran out.
std::optional<World> replay(const SharedStage& stage, const Recording& recording, const Budget& budget);

enum class Goal : std::uint8_t { win, win_with_all_grain };

inline bool has_reached(Goal goal, const World& world) {
    return world.outcome == Outcome::won && (goal == Goal::win || world.grain == world.stage->grain);
}

/// Whether the text is a recording that reaches the goal. Nothing if the budget ran out.
std::optional<bool> reaches(Goal goal, const SharedStage& stage, std::string_view recording, const Budget& budget);

/// The keys that run a route through a maze without a pause.
Recording recording_of(const Stage& stage, const Route& route);

}  // namespace granary
