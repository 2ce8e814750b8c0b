#pragma once

#include <vector>

#include "game/world/replay.hpp"

namespace granary {

/// An earlier run, raced beside the player's. It plays in a world of its own, and remembers its poses so that it can be
/// rewound.
class Rival {
public:
    Rival(const SharedStage& stage, Recording recording)
        : world_(stage), playback_(std::move(recording)), poses_{world_.mouse} {}

    /// Null once its run is over. Asked for the first time late in a run, it takes some frames to catch up.
    const Body* at(int tick) {
        constexpr int most_work = 20'000;
        for (int work = 0; tick >= std::ssize(poses_); work += work_of_a_tick(world_)) {
            const auto input = work < most_work ? playback_.next() : std::nullopt;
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
