#pragma once

#include <vector>

#include "game/world/replay.hpp"

namespace granary {

/// The ghost of an earlier run. It plays in a world of its own, and remembers its poses so that it can be rewound.
class Rival {
public:
    Rival(const SharedStage& stage, Recording recording)
        : world_(stage), playback_(std::move(recording)), poses_{world_.mouse} {}

    /// Null once its run is over.
    const Body* at(int tick) {
        while (tick >= std::ssize(poses_)) {
            const auto input = playback_.next();
            if (!input || world_.outcome != Outcome::unfinished) return nullptr;
            step(world_, *input);
            poses_.push_back(world_.mouse);
        }
        return &poses_[static_cast<std::size_t>(tick)];
    }

private:
    World world_;
    Playback playback_;
    std::vector<Body> poses_;
};

}  // namespace granary
