#include "game/screens/play/steering_3d.hpp"

#include <utility>

namespace granary {

Steering3d::Steering3d(const World& world) : heading_(world.mouse.facing), last_facing_(heading_) {
    for (std::size_t tries = 0; tries < kDirections.size() && !world.has_started() &&
                                world.shape_at(world.mouse.cell() + heading_) != engine::Shape::open;
         ++tries)
        heading_ = turned(heading_, 1);
}

Input Steering3d::translate(Input keys, const World& world) {
    const Input pressed{static_cast<std::uint8_t>(keys.keys & ~std::exchange(held_, keys).keys)};
    if (std::exchange(last_facing_, world.mouse.facing) != world.mouse.facing) heading_ = world.mouse.facing;
    if (turn_ == heading_ || pressed.holds(Direction::down)) turn_.reset();
    if (pressed.holds(Direction::down)) heading_ = opposite(heading_);
    if (pressed.holds(Direction::left)) turn_ = turned(heading_, -1);
    if (pressed.holds(Direction::right)) turn_ = turned(heading_, 1);

    ticks_released_ = keys.holds(Direction::left) || keys.holds(Direction::right) ? 0 : ticks_released_ + 1;
    if (ticks_released_ > rules::kMazeTicksPerTile) turn_.reset();
    const bool runs = keys.holds(Direction::up);
    if (turn_ && (!runs || world.mouse.moved == Vec{})) heading_ = *std::exchange(turn_, std::nullopt);
    return {static_cast<std::uint8_t>(runs ? Input::key_of(heading_) | Input::key_of(turn_.value_or(heading_)) : 0)};
}

}  // namespace granary
