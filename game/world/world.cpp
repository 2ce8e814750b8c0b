#include "game/world/world.hpp"

#include "game/world/actors/moving.hpp"
#include "game/world/maze/maze.hpp"
#include "game/world/maze/moves.hpp"
#include "game/world/side/boards.hpp"
#include "game/world/side/levers.hpp"
#include "game/world/side/side.hpp"

namespace granary {
namespace {

/// Once awake, a creature stays so.
void wake_creatures_in(World& world, const Area& area) {
    world.each_sleeper_in(area, [&](std::size_t spawn) {
        const Actor actor = Actor::spawned(world.stage->spawns[spawn], world);
        list_if_solid(world.solids, actor);
        world.actors.add(actor);
        world.is_awake[spawn] = true;
        --world.sleepers;
    });
}

void wake_creatures(World& world) {
    const Cell reach = world.stage->view == View::maze ? rules::kMazeWaking : rules::kSideWaking;
    wake_creatures_in(world, {world.mouse.cell() - reach, world.mouse.cell() + reach});
    if (world.stage->view == View::side) note_hurdles_in_use(world);
}

/// Lifts run from the start, and so do their riders, which they would else leave in the air.
void add_lifts_and_tom(World& world) {
    const Stage& stage = *world.stage;
    for (std::size_t number = 0; number < stage.lifts.size(); ++number) {
        const LiftPath& path = stage.lifts[number];
        const Actor lift{{path.box_at(0)}, Lift{{}, number}};
        list_if_solid(world.solids, lift);
        world.actors.add(lift);
        wake_creatures_in(world, {path.from + Direction::up, path.from + Cell{path.width - 1, -1}});
    }
    if (!stage.lifts.empty()) stand_in(world, stage.start);
    if (!stage.tom) return;
    const Direction course = facing_for(find_first(stage.map, Tile::granary).value().x - stage.tom->x);
    world.actors.add({{standing_in(*stage.tom, rules::kTomSize), course}, Tom{{}, Tom::Mood::asleep, course}});
}

void restore_expired_tiles(World& world, Events& events) {
    for (const std::size_t number : world.changes.expired_by(world.ticks)) {
        const Cell cell = world.stage->map.cell_of(world.stage->changeable[number]);
        if (is_cracking(world, cell)) {
            break_board(world, cell, events);
        } else if (!overlap(world.mouse.box, engine::box_of(cell))) {
            world.restore_tile(cell);
        }
    }
}

}  // namespace

Environment::Environment(SharedStage played)
    : stage(std::move(played)),
      mouse{engine::box_of(stage->start)},
      changes(stage->changeable.size()),
      last_centre(stage->start),
      ticks_left(stage->seconds * rules::kTicksPerSecond) {
    if (stage->view == View::side) {
        place_runner(*this, stage->start);
        return;
    }
    pieces.mouse_target = stage->start;
    pieces.sacks = stage->sacks;
    pieces.baits = stage->baits;
    pieces.tom_target = stage->tom;
    if (stage->tom) pieces.tom.box = engine::box_of(*stage->tom);
}

World::World(SharedStage played)
    : Environment(std::move(played)), is_awake(stage->spawns.size()), sleepers(static_cast<int>(stage->spawns.size())) {
    if (stage->view == View::side) add_lifts_and_tom(*this);
    wake_creatures(*this);
    if (stage->has_step_rules) note_cats(*this);
}

std::size_t World::bytes() const {
    constexpr std::size_t overhead = 2;
    return (overhead * (sizeof(World) + (actors.size() * sizeof(Actor)) + (solids.size() * sizeof(Solid)))) +
           changes.bytes() + (is_awake.size() / 8) + pieces.sacks.all().size_bytes() + pieces.baits.all().size_bytes() +
           pieces.cats.all().size_bytes() + pieces.hurdles_in_use.all().size_bytes();
}

Events step(World& world, Input input) {
    Events events;
    input = as_used_in(*world.stage, input);
    if (world.outcome != Outcome::unfinished || (!world.has_started() && input == Input{})) return events;
    ++world.ticks;
    --world.ticks_left;
    if (world.changes.has_timers()) restore_expired_tiles(world, events);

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
