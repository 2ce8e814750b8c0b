#include "game/world/side/side.hpp"

#include "game/world/pickups.hpp"

namespace granary {
namespace {

bool has_fallen_out(const Actor& actor, const World& world) {
    return actor.box.top() >= world.stage->map.height() * kTile;
}

void touch_tiles(World& world, Events& events) {
    constexpr Fixed margin = rules::kTouchMargin;
    bool is_on_trap = false;
    engine::cells_under(world.mouse.box).each([&](Cell cell) {
        const Box tile = engine::box_of(cell);
        if (world.tile_at(cell) == Tile::trap) {
            is_on_trap = is_on_trap || overlap(world.mouse.box, standing_in(cell, rules::kTrapSize));
        } else if (overlap(world.mouse.box,
                           {tile.corner + Vec{margin, margin}, tile.size - Vec{2 * margin, 2 * margin}})) {
            reach_tile(world, cell, events);
        }
    });
    if (is_on_trap) hurt_runner(world, events);
    if (has_fallen_out(world.mouse, world)) catch_runner(world, events);
}

void move_actors(World& world, Events& events) {
    world.actors.step([&](engine::Handle handle, Actor& actor) {
        const Vec before = actor.box.corner;
        bool lives = true;
        if (actor.kind == Actor::Kind::ghost) {
            drift_ghost(actor, world);
        } else if (actor.kind == Actor::Kind::ember) {
            lives = fly_ember(actor, world, events);
        } else {
            slide_turtle(actor, world, events);
        }
        actor.moved = actor.box.corner - before;
        if (!lives || has_fallen_out(actor, world)) world.actors.remove(handle);
    });
}

}  // namespace

void step_side(World& world, Input input, Events& events) {
    Runner& runner = world.runner;
    runner.shield = std::max(0, runner.shield - 1);
    world.mouse.moved = {};
    if (runner.coming_back == 0) {
        move_runner(world, input, events);
        if (runner.power == Power::fire && (input.keys & ~runner.held.keys & Input::kFire) != 0)
            throw_ember(world, events);
        touch_tiles(world, events);
    } else if (--runner.coming_back == 0) {
        place_runner(world, runner.checkpoint.value());
        runner.shield = rules::kShieldTicks;
        events.emplace_back(Event::Kind::came_back, *runner.checkpoint);
    }
    runner.held = input;
    move_actors(world, events);
    settle_encounters(world, events);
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

Actor make_barn_creature(const World& world, Tile tile, Cell cell) {
    const bool is_ghost = tile == Tile::ghost;
    return {is_ghost ? Actor::Kind::ghost : Actor::Kind::turtle,
            standing_in(cell, is_ghost ? rules::kGhostSize : rules::kTurtleSize),
            facing_for(world.mouse.cell().x > cell.x ? 1 : -1)};
}

bool break_crates(World& world, const Box& box, Direction side, Events& events) {
    bool broke_any = false;
    engine::cells_under(box.moved({offset(side).x, offset(side).y})).each([&](Cell cell) {
        if (world.tile_at(cell) != Tile::crate) return;
        world.spend(cell);
        events.emplace_back(Event::Kind::broke_crate, cell);
        broke_any = true;
    });
    return broke_any;
}

}  // namespace granary
