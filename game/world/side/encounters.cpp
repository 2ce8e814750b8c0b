#include "engine/core/sprite_grid.hpp"
#include "game/world/side/side.hpp"

namespace granary {
namespace {

using engine::Handle;
using Kind = Actor::Kind;

/// Now, or at any time during the last tick.
bool met(const Actor& a, const Actor& b) {
    const Vec apart = a.box.centre() - b.box.centre();
    if (std::max(std::abs(apart.x), std::abs(apart.y)) > 2 * kTile) return false;
    return overlap(a.box, b.box) || sweep(a.box.moved(-a.moved), a.moved, b.box.moved(-b.moved), b.moved);
}

bool is_missile(const Actor& actor) {
    return actor.kind == Kind::ember || (actor.kind == Kind::shell && actor.velocity.x != 0);
}

void beat(World& world, Handle handle, Events& events) {
    const Actor& beaten = *world.actors.find(handle);
    if (beaten.kind != Kind::shell) ++world.beaten;  // a shell's turtle has been counted
    events.emplace_back(Event::Kind::beat_creature, beaten.box.centre());
    world.actors.remove(handle);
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
        if (!is_missile(missile)) return;
        if (++missiles == worth_a_grid) grid.emplace(world.actors);
        for (const Handle handle : actors_under(missile.box, world, grid)) {
            const Actor* const target = world.actors.find(handle);
            if (handle == own || target == nullptr || target->kind == Kind::ember) continue;
            beat(world, handle, events);
            if (missile.kind != Kind::ember) continue;
            events.emplace_back(Event::Kind::exploded, missile.box.centre());
            world.actors.remove(own);
            return;
        }
    });
}

void kick(Actor& shell, const Actor& mouse, Events& events) {
    shell.facing = facing_for(shell.box.centre().x - mouse.box.centre().x);
    shell.velocity.x = shell.sign() * rules::kShellSpeed;
    shell.timer = rules::kShellGraceTicks;
    events.emplace_back(Event::Kind::kicked, shell.box.centre());
}

void stomp(World& world, Handle handle, Actor& creature, Events& events) {
    events.emplace_back(Event::Kind::stomped, world.mouse.feet());
    if (creature.kind == Kind::ghost) {
        beat(world, handle, events);
    } else if (creature.kind == Kind::shell && creature.velocity.x == 0) {
        kick(creature, world.mouse, events);
    } else {
        if (creature.kind == Kind::turtle) ++world.beaten;
        creature.kind = Kind::shell;
        creature.velocity.x = 0;
        creature.timer = rules::kShellGraceTicks;
    }
}

void meet_mouse(World& world, Events& events) {
    Actor& mouse = world.mouse;
    bool has_stomped = false;
    bool is_hit = false;
    world.actors.step([&](Handle handle, Actor& other) {
        if (other.kind == Kind::ember || other.timer > 0 || !met(mouse, other)) return;
        const bool was_above =
            mouse.box.bottom() - mouse.moved.y <= other.box.top() - other.moved.y + rules::kStompDepth;
        if (was_above && mouse.moved.y >= other.moved.y) {
            stomp(world, handle, other, events);
            has_stomped = true;
        } else if (other.kind == Kind::shell && other.velocity.x == 0) {
            kick(other, mouse, events);
        } else {
            is_hit = true;
        }
    });
    if (has_stomped) {
        mouse.velocity.y = -rules::kJumpSpeed;
        mouse.is_grounded = world.runner.is_climbing = false;
        world.runner.ledge_grace = 0;
    } else if (is_hit) {
        hurt_runner(world, events);
    }
}

}  // namespace

void settle_encounters(World& world, Events& events) {
    strike_with_missiles(world, events);
    if (world.runner.coming_back == 0 && world.outcome == Outcome::unfinished) meet_mouse(world, events);
}

}  // namespace granary
