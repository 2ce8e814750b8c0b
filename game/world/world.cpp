#include "game/world/world.hpp"

#include "game/world/maze/maze.hpp"
#include "game/world/side/side.hpp"

namespace granary {
namespace {

/// Once awake, a creature stays so.
void wake_creatures(World& world) {
    const Stage& stage = *world.stage;
    const Cell reach = stage.view == View::maze ? rules::kMazeWaking : rules::kSideWaking;
    const Area near = Area{world.mouse.cell() - reach, world.mouse.cell() + reach}.within(stage.map.area());
    for (int y = near.first.y; y <= near.last.y; ++y) {
        const std::size_t end = stage.map.index_of({near.last.x, y});
        for (std::size_t i = stage.spendable_at({near.first.x, y});
             i < stage.spendable.size() && stage.spendable[i] <= end; ++i) {
            const Tile tile = stage.map.tiles()[stage.spendable[i]];
            if (world.spent[i] || info(tile).role != Role::creature) continue;
            const Cell cell = stage.map.cell_of(stage.spendable[i]);
            world.actors.add(tile == Tile::cat ? make_cat(world, cell) : make_barn_creature(world, tile, cell));
            world.spent[i] = true;
            --world.sleepers;
        }
    }
}

}  // namespace

World::World(SharedStage played)
    : stage(std::move(played)),
      mouse{.box = engine::box_of(stage->start)},
      spent(stage->spendable.size()),
      last_centre(stage->start),
      sleepers(stage->census.of(Role::creature)),
      ticks_left(stage->seconds * rules::kTicksPerSecond) {
    if (stage->view == View::side) place_runner(*this, stage->start);
    if (sleepers > 0) wake_creatures(*this);
}

Events step(World& world, Input input) {
    Events events;
    if (world.stage->view == View::maze) input.keys &= Input::kAnyDirection;
    if (world.outcome != Outcome::unfinished || (!world.has_started() && input == Input{})) return events;
    ++world.ticks;
    --world.ticks_left;

    const Cell before = world.mouse.cell();
    world.stage->view == View::maze ? step_maze(world, input, events) : step_side(world, input, events);
    if (world.sleepers > 0 && world.mouse.cell() != before) wake_creatures(world);

    if (world.ticks_left == 0 && world.outcome == Outcome::unfinished) {
        world.outcome = Outcome::timeout;
        events.emplace_back(Event::Kind::timed_out, world.mouse.cell());
    }
    return events;
}

}  // namespace granary
