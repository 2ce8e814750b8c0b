#include "game/world/score.hpp"

#include "game/level/rules.hpp"

namespace granary {

Score score_of(const World& world) { return world.outcome == Outcome::won ? score_so_far(world) : Score{}; }

Score score_so_far(const World& world) {
    constexpr std::int64_t second = rules::kTicksPerSecond;
    const std::int64_t area = std::ssize(world.stage->map.tiles()) + rules::kScoreAreaBonus;
    const std::int64_t used = std::max<std::int64_t>(world.ticks, second);
    const std::int64_t ticks_left = world.stage->has_time_limit ? world.ticks_left : 0;
    const std::int64_t time_left = ticks_left / second;
    const std::int64_t both = ((area * second * second) + (ticks_left * used)) / (used * second);
    const rules::Scoring points = rules::scoring_of(world.stage->format);
    const bool has_all_grain = world.grain > 0 && world.grain == world.stage->grain;
    return {both - time_left,
            time_left,
            std::int64_t{points.grain} * world.grain,
            has_all_grain ? points.all_grain : 0,
            std::int64_t{points.creature} * world.beaten,
            std::int64_t{points.sack} * world.pieces.stored};
}

}  // namespace granary
