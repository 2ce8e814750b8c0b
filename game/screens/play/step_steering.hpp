#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "game/world/world.hpp"

namespace granary {

/// Under the step rules each press is one move, and waits its turn. A held key goes on only where that neither pushes
/// a sack nor gets the mouse caught.
class StepSteering {
public:
    /// Once a tick, before `step`.
    Input translate(Input keys, const World& world);
    /// The direction of a press that the rules refused, once.
    std::optional<Direction> take_refused() { return std::exchange(refused_, std::nullopt); }
    /// Keys that are down stay without effect until they are pressed again.
    void forget(Input keys) {
        *this = {};
        held_ = keys;
    }

private:
    std::optional<Move> next_move(const World& world);

    Input held_;
    std::deque<Move> pressed_;
    std::optional<Direction> repeating_;
    int ticks_held_ = 0;
    std::optional<Move> under_way_;
    std::optional<Direction> refused_;
};

}  // namespace granary
