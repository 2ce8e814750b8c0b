#include "game/world/maze/steering.hpp"

#include <algorithm>
#include <utility>

namespace granary {

void Steering::read(Input input) {
    const Input before = std::exchange(held_, input);
    if (input == before) return;

    // Keys pressed in one tick count in this order, so that U beats D, D beats L, and L beats R.
    for (const Direction direction : {Direction::right, Direction::left, Direction::down, Direction::up}) {
        if (!input.holds(direction) || before.holds(direction)) continue;
        const auto place = std::find(latest_first_.begin(), latest_first_.end(), direction);
        std::rotate(latest_first_.begin(), place, place + 1);
        if (holds(direction)) unanswered_ = direction;
    }
    if (unanswered_ && input.holds(opposite(*unanswered_))) unanswered_.reset();
}

bool Steering::turns_back(Direction heading) {
    if (!holds(opposite(heading))) return false;
    if (unanswered_ == opposite(heading)) unanswered_.reset();
    return true;
}

}  // namespace granary
