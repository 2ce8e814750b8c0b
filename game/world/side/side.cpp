#include "game/world/side/side.hpp"

#include "game/world/actors/moving.hpp"
#include "game/world/pickups.hpp"
#include "game/world/side/levers.hpp"
#include "game/world/side/passages.hpp"

namespace granary {
namespace {

void touch_tiles(World& world, Events& events) {
    engine::cells_under(world.mouse.box).each([&](Cell cell) {
        const Tile tile = world.tile_at(cell);
        if (tile == Tile::road || !touches(world.mouse.box, cell)) return;
        tile == Tile::false_wall ? open_false_wall(world, cell, events) : reach_tile(world, cell, events);
    });
    if (is_on_spikes(world)) hurt_runner(world, events);
    if (has_fallen_out(world.mouse, world)) catch_runner(world, events);
}

void throw_ember(World& world, Events& events) {
    int flying = 0;
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) { flying += actor.is<Ember>() ? 1 : 0; });
    if (flying >= rules::kMostEmbers) return;
    const Actor ember{Ember::thrown_by(world.mouse), Ember{}};
    world.actors.add(ember);
    events.emplace_back(Event::Kind::threw, ember.box.centre());
}

}  // namespace

void step_side(World& world, Input input, Events& events) {
    Runner& runner = world.runner;
    runner.shield = std::max(0, runner.shield - 1);
    world.mouse.moved = {};
    if (runner.is_about() && !enter_burrow(world, input, events)) {
        move_runner(world, input, events);
        if (runner.power == Power::fire && (input.keys & ~runner.held.keys & Input::kFire) != 0)
            throw_ember(world, events);
        touch_tiles(world, events);
    } else if (runner.burrowing > 0) {
        if (--runner.burrowing == 0) leave_burrow(world, events);
    } else if (--runner.coming_back == 0) {
        place_runner(world, runner.checkpoint.value());
        runner.shield = rules::kShieldTicks;
        events.emplace_back(Event::Kind::came_back, *runner.checkpoint);
    }
    runner.held = input;
    move_actors(world.actors, world, events);
    pull_lever(world, world.mouse, events);
    settle_encounters(world, events);
    note_hurdles_in_use(world);
}

bool is_on_spikes(const Environment& world) {
    if (world.stage->census[Tile::trap] == 0) return false;
    const Box& mouse = world.mouse.box;
    bool found = false;
    engine::cells_under(mouse).each([&](Cell cell) {
        found = found || (world.tile_at(cell) == Tile::trap && overlap(mouse, standing_in(cell, rules::kTrapSize)));
    });
    return found;
}

void hurt_runner(World& world, Events& events) {
    Runner& runner = world.runner;
    if (runner.shield > 0 || world.outcome != Outcome::unfinished) return;
    if (runner.power == Power::small) {
        catch_runner(world, events);
        return;
    }
    runner.power = Power::small;
    runner.shield = rules::kShieldTicks;
    events.emplace_back(Event::Kind::shrank, world.mouse.box.centre());
}

void catch_runner(World& world, Events& events) {
    if (world.outcome != Outcome::unfinished || world.runner.coming_back > 0) return;
    events.emplace_back(Event::Kind::caught, world.mouse.box.centre());
    if (world.runner.checkpoint) {
        world.runner.coming_back = rules::kComingBackTicks;
    } else {
        world.outcome = Outcome::caught;
    }
}

}  // namespace granary
