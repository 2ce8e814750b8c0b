#pragma once

#include "game/level/stage.hpp"
#include "game/world/world.hpp"

namespace granary {

/// A fair par for a level whose best known win takes so many ticks. Dangers get more room for mistakes.
inline Decimal suggested_par(const Level& level, const Stage& stage, int ticks) {
    const bool is_risky = level.night || !stage.assumptions.is_timeless || level.view == View::side;
    const std::int64_t percent = is_risky ? 135 : 120;
    const std::int64_t extra_halves = is_risky ? 6 : 3;
    const auto halves = engine::ceil_div<std::int64_t>(2 * percent * ticks, std::int64_t{100} * rules::kTicksPerSecond);
    return {(halves + extra_halves) * Decimal::kOne / 2};
}

/// The least, in tenths of a second, that a win in so many ticks meets.
inline Decimal par_met_by(int ticks) {
    constexpr int tenths = 10;
    return {engine::ceil_div(ticks, rules::kTicksPerSecond / tenths) * Decimal::kOne / tenths};
}

/// For a world that is won. True in a level without one.
inline bool meets_par(const Level& level, const World& end) { return meets_par(level, end.ticks, end.pieces.moves); }

}  // namespace granary
