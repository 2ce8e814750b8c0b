#include "game/world/world.hpp"

#include "game/level/rules.hpp"
#include "game/world/maze_mouse.hpp"

namespace granary {
namespace {

/// Tiles act when the mouse reaches their centre, so nothing is gained by grazing one.
void arrive(World& world, Cell cell, Events& events) {
    events.push_back({Event::Kind::arrived, cell});
    const Tile tile = world.tile_at(cell);
    if (info(tile).pickup) world.taken[world.stage->pickup_at(cell)] = true;
    if (tile == Tile::grain) {
        ++world.grain;
        events.push_back({Event::Kind::took_grain, cell});
    } else if (tile == Tile::granary && world.ticks_left > 0) {
        world.outcome = Outcome::won;
        events.push_back({Event::Kind::won, cell});
    }
}

}  // namespace

World::World(SharedStage played)
    : stage(std::move(played)),
      mouse_handle(actors.add({engine::box_of(stage->start)})),
      taken(stage->pickups.size()),
      ticks_left(stage->seconds * rules::kTicksPerSecond) {}

Tile World::tile_at(Cell cell) const {
    const Tile tile = stage->map.at_or(cell, Tile::wall);
    return tile == Tile::mouse || (info(tile).pickup && taken[stage->pickup_at(cell)]) ? Tile::road : tile;
}

Events step(World& world, Input input) {
    Events events;
    input.keys &= Input::kAnyDirection;
    if (world.outcome != Outcome::unfinished || (!world.has_started() && input == Input{})) return events;

    ++world.ticks;
    --world.ticks_left;
    world.steering.read(input);
    Actor& mouse = *world.actors.find(world.mouse_handle);
    if (glide(mouse, world.steering, world.stage->map) && mouse.is_centred()) arrive(world, mouse.cell(), events);

    if (world.ticks_left == 0) {
        world.outcome = Outcome::timeout;
        events.push_back({Event::Kind::timed_out, mouse.cell()});
    }
    return events;
}

}  // namespace granary
