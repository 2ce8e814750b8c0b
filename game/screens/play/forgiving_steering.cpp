#include "game/screens/play/forgiving_steering.hpp"

#include <utility>

namespace granary {

/// Nothing where the rules will take it at the next centre anyway, or no opening is near.
std::optional<ForgivingSteering::Turn> ForgivingSteering::turn_meant(Direction wanted, const World& world) {
    constexpr int most_tiles_early = 2;
    constexpr int most_ticks_late = 4;
    const Body& mouse = world.mouse;
    if (mouse.moved == Vec{} || wanted == mouse.facing || wanted == opposite(mouse.facing)) return std::nullopt;
    const auto is_open = [&world](Cell cell) { return world.shape_at(cell) == engine::Shape::open; };
    const Vec ahead{offset(mouse.facing).x, offset(mouse.facing).y};
    const auto past =
        static_cast<Fixed>(engine::dot(mouse.box.centre() - engine::box_of(mouse.cell()).centre(), ahead));
    Cell next = past > 0 ? mouse.cell() + mouse.facing : mouse.cell();
    if (is_open(next + wanted)) return std::nullopt;
    if (past > 0 && past <= most_ticks_late * engine::grid_length(mouse.moved) && is_open(mouse.cell() + wanted))
        return Turn{mouse.cell(), opposite(mouse.facing), wanted};
    for (int tiles = past == 0 ? 0 : 1; tiles < most_tiles_early && !is_burrow(world.tile_at(next)); ++tiles) {
        next = next + mouse.facing;
        if (!is_open(next) || is_burrow(world.tile_at(next))) break;
        if (is_open(next + wanted)) return Turn{next, mouse.facing, wanted};
    }
    return std::nullopt;
}

Input ForgivingSteering::translate(Input keys, const World& world) {
    const Input before = std::exchange(held_, keys);
    for (const Direction direction : kDirections) {
        if (keys.holds(direction) && !before.holds(direction)) turn_ = turn_meant(direction, world);
    }
    if (!turn_) return keys;
    if (world.mouse.box != engine::box_of(turn_->at)) return {Input::key_of(turn_->approach)};
    return {Input::key_of(std::exchange(turn_, std::nullopt)->wanted)};
}

}  // namespace granary
