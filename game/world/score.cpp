#include "game/world/score.hpp"

#include "game/level/rules.hpp"

namespace granary {

Score score_of(const World& world) {
    if (world.outcome != Outcome::won) return {};
    constexpr std::int64_t second = rules::kTicksPerSecond;
    const std::int64_t area = std::ssize(world.stage->map.tiles()) + rules::kScoreAreaBonus;
    const std::int64_t used = std::max<std::int64_t>(world.ticks, second);
    const std::int64_t time_left = world.ticks_left / second;
    const std::int64_t both = ((area * second * second) + (world.ticks_left * used)) / (used * second);
    return {both - time_left, time_left, world.grain, std::int64_t{rules::kScoreForCreature} * world.beaten};
}

}  // namespace granary
