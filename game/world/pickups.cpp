#include "game/world/pickups.hpp"

namespace granary {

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
    } else if (tile == Tile::mushroom || tile == Tile::fire_flower) {
        world.runner.power = std::max(world.runner.power, tile == Tile::mushroom ? Power::big : Power::fire);
        events.emplace_back(Kind::grew, cell);
    } else if (tile == Tile::checkpoint && world.runner.checkpoint != cell) {
        world.runner.checkpoint = cell;
        events.emplace_back(Kind::reached_checkpoint, cell);
    } else if (tile == Tile::granary && world.ticks_left > 0 && world.outcome == Outcome::unfinished) {
        world.outcome = Outcome::won;
        events.emplace_back(Kind::won, cell);
    }
}

}  // namespace granary
