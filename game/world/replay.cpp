#include "game/world/replay.hpp"

#include "game/level/rules.hpp"
#include "game/world/maze/maze.hpp"

namespace granary {

std::optional<Input> Playback::next() {
    if (stretch_ == recording_.stretches.size()) return std::nullopt;
    const Recording::Stretch& stretch = recording_.stretches[stretch_];
    if (++ticks_played_ == stretch.ticks) {
        ++stretch_;
        ticks_played_ = 0;
    }
    return stretch.input;
}

std::optional<World> replay(const SharedStage& stage, const Recording& recording, const Budget& budget) {
    World world(stage);
    Pacer pacer(budget);
    return play_on(world, recording.stretches, pacer) ? std::optional(std::move(world)) : std::nullopt;
}

std::optional<bool> reaches(Goal goal, const SharedStage& stage, std::string_view recording, const Budget& budget) {
    const auto read = recording_in(recording);
    if (!read) return false;
    const auto end = replay(stage, *read, budget);
    return end ? std::optional(has_reached(goal, *end)) : std::nullopt;
}

Recording recording_of(const Stage& stage, const Route& route) {
    Recording recording{stage.dealt_seed};
    Cell cell = stage.start;
    for (const Direction direction : route) {
        recording.append({Input::key_of(direction)}, ticks_between(stage.map[cell], stage.map[cell + direction]));
        cell = stage.landing(cell + direction);
    }
    return recording;
}

}  // namespace granary
