#pragma once

#include <optional>

#include "game/level/recording.hpp"
#include "game/world/world.hpp"

namespace granary {

/// Turns swipes into the rules' four directions. The mouse runs on while the finger stays down, and after it lifts as
/// far as the next wall or turning. A swipe that comes early waits for its opening.
class SwipeSteering {
public:
    void swipe(Direction direction);
    void lift() { is_lifted_ = true; }
    void stop() { *this = {}; }
    bool is_running() const { return heading_.has_value(); }

    /// Once a tick, before `step`.
    Input translate(const World& world);

private:
    void choose_at_centre(const World& world);

    std::optional<Direction> heading_;
    std::optional<Direction> wanted_;
    int tiles_waited_ = 0;
    bool is_lifted_ = true;
};

}  // namespace granary
