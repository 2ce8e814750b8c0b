#pragma once

#include <cstdint>

#include "game/world/world.hpp"

namespace granary {

/// A score, item by item.
struct Score {
    std::int64_t speed = 0;  ///< takes the fractions of both, so that the items add up exactly
    std::int64_t time_left = 0;
    std::int64_t grain = 0;
    std::int64_t all_grain = 0;
    std::int64_t creatures = 0;
    std::int64_t sacks = 0;

    std::int64_t total() const { return speed + time_left + grain + all_grain + creatures + sacks; }
};

/// floor((width x height + 100) / seconds used + seconds left), and what the stage's format gives for grain,
/// creatures and sacks. Nothing without a win.
Score score_of(const World& world);
/// What a win at this moment would score.
Score score_so_far(const World& world);

}  // namespace granary
