#include "game/world/timeline.hpp"

#include "game/level/limits.hpp"

namespace granary {

Timeline::Timeline(const SharedStage& stage, const Recording& recording, const Budget& budget) {
    World world(stage);
    way_ = way_from_start(world);
    worlds_.push_back(world);
    Pacer pacer(budget);
    Playback playback(recording);
    const auto may_go_on = [&] {
        return world.outcome == Outcome::unfinished && worlds_.size() * world.bytes() < limits::kSearchBytes / 8 &&
               pacer.allows(work_of_a_tick(world));
    };
    for (auto input = playback.next(); input && may_go_on(); input = playback.next()) {
        const Cell before = world.last_centre;
        const int moves = world.pieces.moves;
        const bool was_at_rest = world.is_at_rest();
        way_.follow(world, step(world, *input));
        if (!world.has_started()) continue;
        inputs_.push_back(*input);
        const bool has_moved = !was_at_rest || world.last_centre != before || world.pieces.moves != moves;
        if (stage->view == View::side || world.outcome != Outcome::unfinished || (world.is_at_rest() && has_moved))
            step_ends_.push_back(world.ticks);
        if (world.ticks % kTicksBetweenWorlds == 0) worlds_.push_back(world);
    }
}

World Timeline::at(int tick) const {
    World world = worlds_[static_cast<std::size_t>(tick / kTicksBetweenWorlds)];
    while (world.ticks < tick) step(world, inputs_[static_cast<std::size_t>(world.ticks)]);
    return world;
}

int Timeline::steps_by(int tick) const {
    return static_cast<int>(std::upper_bound(step_ends_.begin(), step_ends_.end(), tick) - step_ends_.begin());
}

}  // namespace granary
