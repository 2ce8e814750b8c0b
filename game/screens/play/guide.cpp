#include "game/screens/play/guide.hpp"

namespace granary {
namespace {

/// Whatever the time, as in a maze.
Way side_way_from(World world, const std::string& proof, const Budget& budget) {
    world.ticks_left = rules::kMostTicksLeft / 2;
    if (const auto win = side_win_from(world, budget)) return way_of(world, *win);
    const auto proved = check_proof(world.stage, proof);
    return proved ? way_of(world.stage, *proved) : Way{};
}

}  // namespace

void Guide::turn_off() {
    is_on_ = false;
    way_ = {};
    searched_from_.reset();
    search_.reset();
}

void Guide::toggle(const World& world, const std::string& proof) {
    if (is_on_) {
        turn_off();
        return;
    }
    is_on_ = true;
    proof_ = proof;
    follow(world);
}

void Guide::follow(const World& world) {
    if (is_on_) world.stage->view == View::maze ? follow_in_maze(world) : follow_from_side(world);
}

void Guide::follow_in_maze(const World& world) {
    const Cell here = world.mouse.cell();
    if (!way_.empty() && way_.cells.front() == here) return;
    if (way_.cells.size() > 1 && way_.cells[1] == here) {
        way_.cells.erase(way_.cells.begin());
    } else {
        way_ = way_along(*world.stage, here, shortest_way(*world.stage, here, world.keys).value_or(Route{}));
    }
}

void Guide::follow_from_side(const World& world) {
    constexpr std::ptrdiff_t places_ahead = 20;  // a second's worth: a way may come by again later
    constexpr Fixed leeway = 3 * kTile / 2;
    if (is_searching()) return;
    if (search_) way_ = search_->take();
    search_.reset();

    const auto distance = [&world](Vec place) { return engine::grid_length(place - world.mouse.box.centre()); };
    auto& places = way_.places;
    const auto nearest = std::min_element(places.begin(), places.begin() + std::min(places_ahead, std::ssize(places)),
                                          [&](Vec a, Vec b) { return distance(a) < distance(b); });
    if (!places.empty() && distance(*nearest) <= leeway) {
        places.erase(places.begin(), nearest);
        return;
    }
    const bool is_settled = world.mouse.is_grounded || world.runner.is_climbing || !searched_from_;
    if (!is_settled || world.outcome != Outcome::unfinished || world.runner.coming_back > 0 ||
        std::exchange(searched_from_, world.mouse.cell()) == world.mouse.cell())
        return;
    search_.emplace([world, proof = proof_](const Budget& budget) { return side_way_from(world, proof, budget); },
                    budget_for(std::chrono::seconds(4)));
}

}  // namespace granary
