#include "game/screens/play/guide.hpp"

namespace granary {

void Guide::turn_off() {
    is_on_ = false;
    way_ = {};
    search_.reset();
}

void Guide::toggle(const World& world, const std::string& proof) {
    if (is_on_) {
        turn_off();
        return;
    }
    is_on_ = true;
    if (world.stage->view == View::side) {
        search_.emplace(
            [stage = world.stage, proof](const Budget& budget) { return way_of(stage, prove(stage, proof, budget)); },
            budget_for(std::chrono::seconds(10)));
    }
    follow(world);
}

void Guide::follow(const World& world) {
    if (search_ && search_->is_done()) {
        way_ = search_->take();
        search_.reset();
    }
    const Cell here = world.mouse.cell();
    if (!is_on_ || world.stage->view == View::side || (!way_.empty() && way_.cells.front() == here)) return;
    if (way_.cells.size() > 1 && way_.cells[1] == here) {
        way_.cells.erase(way_.cells.begin());
    } else {
        way_ = way_along(*world.stage, here, shortest_way(*world.stage, here, world.keys).value_or(Route{}));
    }
}

}  // namespace granary
