#include "engine/core/sprite_grid.hpp"
#include "game/world/actors/moving.hpp"
#include "game/world/side/levers.hpp"
#include "game/world/side/side.hpp"

namespace granary {
namespace {

using engine::Handle;

/// Now, or at any time during the last tick.
bool met(const Body& a, const Body& b) {
    const Vec apart = a.box.centre() - b.box.centre();
    if (std::max(std::abs(apart.x), std::abs(apart.y)) > 2 * kTile) return false;
    return overlap(a.box, b.box) || sweep(a.box.moved(-a.moved), a.moved, b.box.moved(-b.moved), b.moved);
}

std::vector<Handle> actors_under(const Box& box, const World& world, const std::optional<engine::SpriteGrid>& grid) {
    if (grid) return grid->overlapping(box);
    std::vector<Handle> found;
    world.actors.each([&](Handle handle, const Actor& actor) {
        if (overlap(box, actor.box)) found.push_back(handle);
    });
    return found;
}

void strike_with_missiles(World& world, Events& events) {
    constexpr int worth_a_grid = 12;  // for fewer missiles, looking through all the actors is quicker
    int missiles = 0;
    std::optional<engine::SpriteGrid> grid;
    world.actors.each([&](Handle own, const Actor& missile) {
        const Missile manner = missile.traits().missile;
        if (manner == Missile::no) return;
        const auto burst = [&] {
            events.emplace_back(Event::Kind::exploded, missile.box.centre());
            world.actors.remove(own);
        };
        if (pull_lever(world, missile, events) && manner == Missile::bursts) return burst();
        if (++missiles == worth_a_grid) grid.emplace(world.actors);
        for (const Handle handle : actors_under(missile.box, world, grid)) {
            const Actor* const target = world.actors.find(handle);
            if (handle == own || target == nullptr || !target->traits().can_be_hit) continue;
            beat(world.actors, handle, world, events);
            if (manner == Missile::bursts) return burst();
        }
    });
}

void meet_mouse(World& world, Events& events) {
    Body& mouse = world.mouse;
    bool has_stomped = false;
    bool is_hit = false;
    world.actors.step([&](Handle handle, Actor& other) {
        const Touch touch = met(mouse, other) ? other.traits().touch : Touch::nothing;
        if (touch == Touch::catches) catch_runner(world, events);
        if (touch == Touch::nothing || touch == Touch::catches) return;
        const bool was_above =
            mouse.box.bottom() - mouse.moved.y <= other.box.top() - other.moved.y + rules::kStompDepth;
        if (was_above && mouse.moved.y >= other.moved.y) {
            events.emplace_back(Event::Kind::stomped, mouse.feet());
            const Fate fate = other.stomped(world, events);
            if (fate == Fate::beaten) beat(world.actors, handle, world, events);
            if (fate == Fate::gone) world.actors.remove(handle);
            has_stomped = true;
        } else if (touch == Touch::harmless) {
            other.pushed(world, events);
        } else {
            is_hit = true;
        }
    });
    if (has_stomped) {
        mouse.velocity.y = -rules::kJumpSpeed;
        mouse.is_grounded = world.runner.is_climbing = false;
        world.runner.ledge_grace = 0;
        world.runner.cling = {};
    } else if (is_hit) {
        hurt_runner(world, events);
    }
}

}  // namespace

void settle_encounters(World& world, Events& events) {
    strike_with_missiles(world, events);
    if (world.runner.is_about() && world.outcome == Outcome::unfinished) meet_mouse(world, events);
}

}  // namespace granary
