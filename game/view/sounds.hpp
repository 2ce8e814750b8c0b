#pragma once

#include <string>
#include <vector>

#include "game/world/world.hpp"

namespace granary {

/// The last seconds, in which the clock ticks aloud and the HUD turns red.
inline constexpr int kHurrySeconds = 10;

/// Chooses the sounds of an attempt.
class SoundCues {
public:
    /// Once a tick, after `step`. Returns names in assets/sounds.
    std::vector<std::string> observe(const World& world, const Events& events);

private:
    int steps_ = 0;
    int grain_streak_ = 0;
    int last_grain_tick_ = 0;
};

}  // namespace granary
