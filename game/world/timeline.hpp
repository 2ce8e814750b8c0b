#pragma once

#include "game/world/replay.hpp"
#include "game/world/way.hpp"

namespace granary {

/// A played recording, any moment of which can be had at once.
class Timeline {
public:
    /// As far as the budget allows.
    Timeline(const SharedStage& stage, const Recording& recording, const Budget& budget);

    int ticks() const { return static_cast<int>(inputs_.size()); }
    World at(int tick) const;
    const Way& way() const { return way_; }

    /// In a maze a step is a move, and from the side a tick.
    int steps() const { return static_cast<int>(step_ends_.size()); }
    /// How many are over at that tick.
    int steps_by(int tick) const;
    int tick_after(int steps) const { return steps == 0 ? 0 : step_ends_[static_cast<std::size_t>(steps - 1)]; }

private:
    static constexpr int kTicksBetweenWorlds = 256;

    std::vector<Input> inputs_;
    std::vector<World> worlds_;
    std::vector<int> step_ends_;
    Way way_;
};

}  // namespace granary
