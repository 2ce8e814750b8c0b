#pragma once

#include "game/screens/play/forgiving_steering.hpp"
#include "game/screens/play/step_steering.hpp"
#include "game/screens/play/walk.hpp"

namespace granary {

/// All that stands between the player and the rules in a maze.
class MazeControls {
public:
    /// Once a tick, before `step`.
    Input translate(Input keys, const World& world, bool is_from_above);
    /// On a neighbour it is a press that way, on the mouse a wait, and elsewhere a walk.
    void point_at(Cell cell, const World& world, bool is_dark);
    /// After time has gone back.
    void forget(Input keys);
    /// Why the last press did nothing, once. Its `thing` is a key in data/lang.
    std::optional<Message> take_refusal() { return std::exchange(refusal_, std::nullopt); }

private:
    ForgivingSteering forgiving_;
    StepSteering steps_;
    std::optional<Walk> walk_;
    Input pointed_;
    std::optional<Message> refusal_;
};

}  // namespace granary
