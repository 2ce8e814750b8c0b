#include "game/world/pickups.hpp"

namespace granary {
namespace {

void power_up(Environment& world, Tile item, Cell cell, Events& events) {
    world.runner.power = std::max(world.runner.power, item == Tile::mushroom ? Power::big : Power::fire);
    events.emplace_back(Event::Kind::grew, cell);
}

}  // namespace

void open_box(Environment& world, Cell cell, Events& events) {
    world.change_tile(cell, Tile::wall);
    if (const Tile content = world.stage->content_of(cell); is_power_up(content)) {
        events.emplace_back(Event::Kind::opened_box, cell);
        power_up(world, content, cell + Direction::down, events);
    } else {
        ++world.grain;
        events.emplace_back(Event::Kind::took_grain, cell + Direction::up);
    }
}

void reach_tile(World& world, Cell cell, Events& events) {
    using Kind = Event::Kind;
    const Tile tile = world.tile_at(cell);
    if (info(tile).role == Role::pickup) world.change_tile(cell, Tile::road);

    if (tile == Tile::grain) {
        ++world.grain;
        events.emplace_back(Kind::took_grain, cell);
    } else if (tile == Tile::clock) {
        world.ticks_left = std::min(world.ticks_left + rules::kClockTicks, rules::kMostTicksLeft);
        events.emplace_back(Kind::took_clock, cell);
    } else if (key_given_by(tile) != 0) {
        world.keys |= key_given_by(tile);
        events.emplace_back(Kind::took_key, cell);
    } else if (is_power_up(tile)) {
        power_up(world, tile, cell, events);
    } else if (tile == Tile::checkpoint && world.runner.checkpoint != cell) {
        world.runner.checkpoint = cell;
        events.emplace_back(Kind::reached_checkpoint, cell);
    } else if (tile == Tile::granary && world.ticks_left > 0 && world.outcome == Outcome::unfinished) {
        world.outcome = Outcome::won;
        events.emplace_back(Kind::won, cell);
    }
}

}  // namespace granary
