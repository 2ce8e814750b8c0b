#include "game/screens/play/guide.hpp"

#include "game/world/maze/maze.hpp"

namespace granary {
namespace {

/// Whatever the time, as in a maze.
Way side_way_from(World world, const std::string& proof, const Budget& budget) {
    world.ticks_left = rules::kMostTicksLeft / 2;
    if (const auto win = side_win_from(world, budget.at_most(kChecksForALevel))) return way_of(world, *win, budget);
    const auto proved = check_proof(world.stage, proof, budget.at_most(kChecksForALevel));
    return proved ? way_of(world.stage, *proved, budget) : Way{};
}

}  // namespace

void Guide::turn_off() {
    is_on_ = false;
    way_ = {};
    searched_from_.reset();
    search_.reset();
    steps_.reset();
}

void Guide::toggle(const Attempt& attempt, const std::string& proof) {
    if (is_on_) {
        turn_off();
        return;
    }
    is_on_ = true;
    proof_ = proof;
    if (attempt.world().stage->has_step_rules) steps_.emplace(jobs_);
    follow(attempt);
}

void Guide::follow(const Attempt& attempt) {
    const World& world = attempt.world();
    if (steps_) steps_->follow(attempt);
    if (is_on_ && !steps_) world.stage->view == View::maze ? follow_in_maze(world) : follow_from_side(world);
}

void Guide::follow_in_maze(const World& world) {
    if (std::exchange(measured_, world.stage) != world.stage) {
        distances_ = jobs_.start([stage = world.stage](const Budget& budget) {
            return std::make_unique<MazeField>(*stage, find_all(stage->map, Tile::granary), MazeField::Measure::ticks,
                                               budget);
        });
    }
    if (!distances_->is_done()) return;
    const MazeField& field = *distances_->result();
    const Cell here = world.mouse.cell();
    std::vector<Cell>& cells = way_.cells;
    if (std::exchange(keys_, world.keys) != world.keys) cells.clear();
    if (!cells.empty() && cells.front() == here) return;

    // A step along the way, or one aside from it, changes only its start.
    const auto ticks = field.distance(here, keys_);
    if (cells.size() > 1 && cells[1] == here && !is_burrow(world.stage->map[here])) {
        cells.erase(cells.begin());
    } else if (!cells.empty() && ticks && engine::grid_length(cells.front() - here) == 1 &&
               !is_burrow(world.stage->map[cells.front()]) &&
               field.distance(cells.front(), keys_) ==
                   *ticks - ticks_between(world.stage->map[here], world.stage->map[cells.front()])) {
        cells.insert(cells.begin(), here);
    } else {
        way_ = way_along(*world.stage, here, field.way_from(here, keys_).value_or(Route{}));
    }
}

void Guide::follow_from_side(const World& world) {
    constexpr std::ptrdiff_t places_ahead = 20;  // a second's worth: a way may come by again later
    constexpr Fixed leeway = 3 * kTile / 2;
    if (is_searching()) return;
    if (auto found = take_if_done(search_)) way_ = std::move(*found);

    const auto distance = [&world](Vec place) { return engine::grid_length(place - world.mouse.box.centre()); };
    auto& places = way_.places;
    const auto nearest = std::min_element(places.begin(), places.begin() + std::min(places_ahead, std::ssize(places)),
                                          [&](Vec a, Vec b) { return distance(a) < distance(b); });
    if (!places.empty() && distance(*nearest) <= leeway) {
        places.erase(places.begin(), nearest);
        return;
    }
    const bool is_settled = world.mouse.is_grounded || world.runner.is_climbing || !searched_from_;
    if (!is_settled || world.outcome != Outcome::unfinished || !world.runner.is_about() ||
        std::exchange(searched_from_, world.mouse.cell()) == world.mouse.cell())
        return;
    search_ =
        jobs_.start([world, proof = proof_](const Budget& budget) { return side_way_from(world, proof, budget); });
}

}  // namespace granary
