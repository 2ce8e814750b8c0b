#pragma once

#include <vector>

#include "engine/core/sprite_list.hpp"
#include "game/world/actor.hpp"
#include "game/world/environment.hpp"

namespace granary {

/// One moment of an attempt. It shares its stage and owns only what changes, so it is cheap to copy.
struct World : Environment {
    explicit World(SharedStage played);

    engine::SpriteList<Actor> actors;
    std::vector<bool> is_awake;  ///< for each of the stage's spawns
    int sleepers = 0;

    /// Calls `visit(number)` for each spawn in the area whose creature is yet to wake.
    template <class Visit>
    void each_sleeper_in(const Area& area, const Visit& visit) const {
        const Area near = area.within(stage->map.area());
        for (int y = near.first.y; sleepers > 0 && near.width() > 0 && y <= near.last.y; ++y) {
            const std::size_t last = stage->map.index_of({near.last.x, y});
            for (std::size_t i = stage->first_spawn_from({near.first.x, y});
                 i < stage->spawns.size() && stage->spawns[i].place <= last; ++i) {
                if (!is_awake[i]) visit(i);
            }
        }
    }

    /// The memory that a copy takes, generously: with the lists' bookkeeping, and the room that vectors keep spare.
    std::size_t bytes() const;

    friend bool operator==(const World&, const World&) = default;
};

/// Without the keys that do nothing there. In a maze, Jump waits for Old Tom, and Fire drops bait.
inline Input as_used_in(const Stage& stage, Input input) {
    if (stage.view == View::maze)
        input.keys &= static_cast<std::uint8_t>(Input::kAnyDirection | (stage.tom ? Input::kJump : 0) |
                                                (stage.baits.all().empty() ? 0 : Input::kFire));
    return input;
}

/// Advances the world by one tick. It stands still before the first input and after the end.
Events step(World& world, Input input);

}  // namespace granary
