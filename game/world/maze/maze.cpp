#include "game/world/maze/maze.hpp"

#include "game/world/actors/moving.hpp"
#include "game/world/maze/glide.hpp"
#include "game/world/maze/moves.hpp"
#include "game/world/pickups.hpp"

namespace granary {
namespace {

static_assert(kTile % (2 * rules::kMazeTicksPerTile) == 0, "the mouse must land exactly on every centre");

/// False if the mouse stands still.
bool steer(World& world) {
    Body& mouse = world.mouse;
    if (!mouse.is_centred()) {
        if (world.steering.turns_back(mouse.facing)) mouse.facing = opposite(mouse.facing);
        return true;
    }
    const auto heading = world.steering.choose([&](Direction direction) {
        const Cell next = mouse.cell() + direction;
        return world.shape_at(next) == engine::Shape::open && !has_solid_in(next, world);
    });
    mouse.facing = heading.value_or(mouse.facing);
    return heading.has_value();
}

}  // namespace

/// Tiles act when the mouse comes to their centre from another's, so nothing is gained by grazing or by wiggling.
void arrive(World& world, Events& events) {
    const Cell cell = world.mouse.cell();
    if (cell == world.last_centre) return;
    events.emplace_back(Event::Kind::arrived, cell);
    if (key_needed_by(world.tile_at(cell)) != 0) events.emplace_back(Event::Kind::passed_door, cell);
    reach_tile(world, cell, events);
    world.last_centre = world.stage->landing(cell);
    if (world.last_centre == cell) return;
    world.mouse.box = engine::box_of(world.last_centre);
    world.mouse.moved = {};
    events.emplace_back(Event::Kind::burrowed, world.last_centre);
}

void step_maze(World& world, Input input, Events& events) {
    world.steering.read(input);
    world.mouse.moved = {};
    if (world.stage->has_step_rules) {
        step_move(world, input, events);
    } else if (steer(world)) {
        glide(world.mouse, kTile / rules::kMazeTicksPerTile, world);
        if (world.mouse.is_centred()) arrive(world, events);
    }

    bool is_caught = is_in_shut_trap(world);
    if (world.actors.size() > 0 || !world.solids.empty()) move_actors(world.actors, world, events);
    if (world.stage->has_step_rules && world.actors.size() > 0) note_cats(world);
    const Vec mouse = world.mouse.box.centre();
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        const Vec apart = actor.box.centre() - mouse;
        is_caught = is_caught || (std::max(std::abs(apart.x), std::abs(apart.y)) < rules::kCatReach &&
                                  actor.traits().touch >= Touch::hurts);
    });
    if (is_caught && world.outcome == Outcome::unfinished) {
        world.outcome = Outcome::caught;
        events.emplace_back(Event::Kind::caught, world.mouse.box.centre());
    }
}

}  // namespace granary
