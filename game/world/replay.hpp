#pragma once

#include <span>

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

/// The world at the win, at the loss, or after the recording's last tick.
World replay(const SharedStage& stage, const Recording& recording);
/// The same, from any moment on.
World played_on(World world, std::span<const Recording::Stretch> stretches);

/// Whether the text is a recording that wins the stage.
bool wins(const SharedStage& stage, std::string_view recording);
bool wins_with_all_grain(const SharedStage& stage, std::string_view recording);

/// The keys that run a route through a maze without a pause.
Recording recording_of(const Stage& stage, const Route& route);

}  // namespace granary
