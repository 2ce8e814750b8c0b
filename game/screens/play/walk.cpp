#include "game/screens/play/walk.hpp"

#include "game/world/maze/moves.hpp"

namespace granary {
namespace {

/// A maze is still the player's to solve, and a puzzle's walking is only a chore.
int longest_walk(const Stage& stage, bool is_dark) {
    constexpr int in_the_dark = 4;
    constexpr int in_a_puzzle = 60;
    constexpr int in_a_maze = 12;
    return is_dark ? in_the_dark : stage.is_step_puzzle() ? in_a_puzzle : in_a_maze;
}

bool acts_when_crossed(Tile tile) {
    return tile == Tile::ice || tile == Tile::board || tile == Tile::lever || tile == Tile::granary ||
           tile == Tile::false_wall || is_burrow(tile);
}

/// The last step first.
std::optional<Route> quiet_way(const World& world, Cell target, int longest) {
    const Cell corner = world.last_centre - Cell{longest + 1, longest + 1};
    const int side = (2 * (longest + 1)) + 1;
    TileMap<int> steps(side, side, -1);
    std::vector<Cell> queue{world.last_centre};
    steps[world.last_centre - corner] = 0;
    for (std::size_t next = 0; next < queue.size() && steps[queue[next] - corner] < longest; ++next) {
        for (const Direction direction : kDirections) {
            const Cell cell = queue[next] + direction;
            if (steps[cell - corner] >= 0 || !is_open_to_mouse(world, cell) || world.has_sack(cell) ||
                (cell != target && acts_when_crossed(world.tile_at(cell))))
                continue;
            steps[cell - corner] = steps[queue[next] - corner] + 1;
            if (cell != target) queue.push_back(cell);
        }
    }
    if (steps.at_or(target - corner, -1) < 0) return std::nullopt;
    Route way;
    for (Cell at = target - corner; steps[at] > 0; at = at + opposite(way.back())) {
        way.push_back(*std::find_if(kDirections.begin(), kDirections.end(), [&](Direction direction) {
            return steps[at + opposite(direction)] == steps[at] - 1;
        }));
    }
    return way;
}

}  // namespace

std::optional<Walk> Walk::to(Cell target, World world, bool is_dark) {
    constexpr int ticks_to_react = 20;
    while (!world.is_at_rest() && world.outcome == Outcome::unfinished) step(world, {});
    const auto way = quiet_way(world, target, longest_walk(*world.stage, is_dark));
    if (!way) return std::nullopt;
    for (auto direction = way->rbegin(); direction != way->rend(); ++direction) {
        if (!can_move(world, *direction) || world.has_sack(world.last_centre + *direction)) return std::nullopt;
        play_move(world, move_of(*direction));
    }
    for (int tick = 0; tick < ticks_to_react; ++tick) step(world, {});
    if (world.outcome == Outcome::caught) return std::nullopt;
    Walk walk;
    walk.rest_ = *way;
    return walk;
}

std::optional<Input> Walk::next(const World& world) {
    if (!world.is_at_rest()) return under_way_;
    if (rest_.empty()) return std::nullopt;
    under_way_ = {Input::key_of(rest_.back())};
    rest_.pop_back();
    return under_way_;
}

}  // namespace granary
