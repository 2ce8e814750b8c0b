#include "game/level/lift_path.hpp"

#include "game/level/rules.hpp"

namespace granary {

LiftPath LiftPath::of(const Object& lift) {
    const Cell to = lift.get<Cell>(Property::to).value_or(lift.at);
    const int tiles = std::max(std::abs(to.x - lift.at.x), std::abs(to.y - lift.at.y));
    const auto seconds = lift.get<Decimal>(Property::seconds);
    const auto ticks = seconds ? static_cast<int>(seconds->millionths * rules::kTicksPerSecond / Decimal::kOne)
                               : std::max(rules::kTicksPerSecond, tiles * rules::kLiftTicksPerTile);
    return {lift.at, to, lift.get<int>(Property::width).value_or(rules::kLiftWidth), std::max(1, ticks)};
}

engine::Box LiftPath::box_at(int tick) const {
    constexpr std::int64_t whole = 1 << 20;
    const int phase = tick % (2 * ticks);
    const int rest = ticks / rules::kLiftRestsInAWay;
    const int moving = ticks - (2 * rest);
    const std::int64_t time = std::clamp(std::min(phase, (2 * ticks) - phase) - rest, 0, moving) * whole / moving;
    const std::int64_t way = time * time * ((3 * whole) - (2 * time)) / (whole * whole);
    const auto along = [way](int first, int last) {
        return (first * engine::kTile) + static_cast<engine::Fixed>(way * (last - first) * engine::kTile / whole);
    };
    return {{along(from.x, to.x), along(from.y, to.y)}, {width * engine::kTile, rules::kLiftThickness}};
}

}  // namespace granary
