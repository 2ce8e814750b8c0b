#include "game/world/side/passages.hpp"

#include "game/world/side/motion.hpp"

namespace granary {

bool enter_burrow(Environment& world, Input input, Events& events) {
    Runner& runner = world.runner;
    if (!input.holds(Direction::down)) runner.has_burrowed = false;
    if (!input.holds(Direction::down) || runner.has_burrowed || !is_burrow(world.tile_at(cell_of_feet(world.mouse))))
        return false;
    runner.has_burrowed = true;
    runner.burrowing = rules::kBurrowTicks;
    world.mouse.velocity = {};
    events.emplace_back(Event::Kind::burrowed, cell_of_feet(world.mouse));
    return true;
}

void leave_burrow(Environment& world, Events& events) {
    const Cell cell = world.stage->landing(cell_of_feet(world.mouse));
    stand_in(world, cell);
    Runner& runner = world.runner;
    runner = {.held = runner.held,
              .power = runner.power,
              .shield = std::max(runner.shield, rules::kBurrowShieldTicks),
              .checkpoint = runner.checkpoint,
              .has_burrowed = true};
    events.emplace_back(Event::Kind::left_burrow, cell);
}

void open_false_wall(Environment& world, Cell cell, Events& events) {
    events.emplace_back(Event::Kind::found_passage, cell);
    std::vector<Cell> opened{cell};
    world.change_tile(cell, Tile::road);
    for (std::size_t next = 0; next < opened.size() && opened.size() < rules::kMostFalseWallsAtOnce; ++next) {
        for (const Direction direction : kDirections) {
            const Cell beside = opened[next] + direction;
            if (world.tile_at(beside) != Tile::false_wall) continue;
            world.change_tile(beside, Tile::road);
            opened.push_back(beside);
        }
    }
}

}  // namespace granary
