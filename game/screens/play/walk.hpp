#pragma once

#include <optional>

#include "game/world/world.hpp"

namespace granary {

/// Takes the mouse to a tile that was clicked or tapped.
class Walk {
public:
    /// Nothing unless a short way leads there that changes nothing on the way and, played out, ends safely.
    static std::optional<Walk> to(Cell target, World world, bool is_dark);

    /// Once a tick, before `step`. Nothing once it has arrived.
    std::optional<Input> next(const World& world);

private:
    Route rest_;  // the last step first
    Input under_way_;
};

}  // namespace granary
