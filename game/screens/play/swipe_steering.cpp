#include "game/screens/play/swipe_steering.hpp"

#include <utility>

namespace granary {

void SwipeSteering::swipe(Direction direction) {
    wanted_ = direction;
    tiles_waited_ = 0;
    is_lifted_ = false;
}

void SwipeSteering::choose_at_centre(const World& world) {
    constexpr int most_tiles_early = 2;
    const auto is_open = [&world](Direction direction) {
        return world.shape_at(world.mouse.cell() + direction) == engine::Shape::open;
    };
    if (wanted_ && is_open(*wanted_)) {
        heading_ = std::exchange(wanted_, std::nullopt);
        return;
    }
    if (++tiles_waited_ > most_tiles_early) wanted_.reset();
    if (!heading_) return;
    const bool is_at_turning = is_open(turned(*heading_, 1)) || is_open(turned(*heading_, -1));
    if (!is_open(*heading_) || (is_lifted_ && !wanted_ && is_at_turning)) heading_.reset();
}

Input SwipeSteering::translate(const World& world) {
    if (world.mouse.is_centred()) {
        choose_at_centre(world);
    } else if (wanted_ == opposite(world.mouse.facing)) {
        heading_ = std::exchange(wanted_, std::nullopt);
    }
    return {heading_ ? Input::key_of(*heading_) : std::uint8_t{0}};
}

}  // namespace granary
