#include "game/world/replay.hpp"

#include "game/level/rules.hpp"
#include "game/world/maze/maze.hpp"

namespace granary {
namespace {

std::optional<World> win_of(const SharedStage& stage, std::string_view recording) {
    try {
        World end = replay(stage, parse_recording(recording));
        if (end.outcome == Outcome::won) return end;
        return std::nullopt;
    } catch (const BadRecording&) {
        return std::nullopt;
    }
}

}  // namespace

std::optional<Input> Playback::next() {
    if (stretch_ == recording_.stretches.size()) return std::nullopt;
    const Recording::Stretch& stretch = recording_.stretches[stretch_];
    if (++ticks_played_ == stretch.ticks) {
        ++stretch_;
        ticks_played_ = 0;
    }
    return stretch.input;
}

World replay(const SharedStage& stage, const Recording& recording) {
    return played_on(World(stage), recording.stretches);
}

World played_on(World world, std::span<const Recording::Stretch> stretches) {
    for (const Recording::Stretch& stretch : stretches) {
        for (int tick = 0; tick < stretch.ticks; ++tick) {
            step(world, stretch.input);
            if (world.outcome != Outcome::unfinished) return world;
            if (!world.has_started()) break;  // these keys do nothing, however long they are held
        }
    }
    return world;
}

bool wins(const SharedStage& stage, std::string_view recording) { return win_of(stage, recording).has_value(); }

bool wins_with_all_grain(const SharedStage& stage, std::string_view recording) {
    const auto end = win_of(stage, recording);
    return end && end->grain == stage->grain;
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
