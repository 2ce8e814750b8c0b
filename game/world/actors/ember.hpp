#pragma once

#include "game/world/actors/kind.hpp"
#include "game/world/side/motion.hpp"

namespace granary {

/// Thrown by the mouse. It bounces along, and bursts on a wall or a creature.
struct Ember : ActorKind {
    int ticks_to_live = rules::kEmberTicks;

    /// It starts inside the mouse, and so never inside a wall.
    static Body thrown_by(const Body& mouse) {
        constexpr Vec size = rules::kEmberSize;
        return {{mouse.box.centre() - Vec{size.x / 2, size.y / 2}, size},
                mouse.facing,
                {mouse.sign() * rules::kEmberSpeed, 0}};
    }

    static Traits traits(const Body& /*body*/) {
        return {.touch = Touch::nothing, .missile = Missile::bursts, .can_be_hit = false};
    }

    Fate step(Body& body, const Environment& world, Events& events) {
        const Terrain terrain{world};
        if (--ticks_to_live == 0 || !move_across(body, terrain)) {
            events.emplace_back(Event::Kind::exploded, body.box.centre());
            return Fate::gone;
        }
        fall(body);
        if (!move_vertically(body, terrain)) body.velocity.y = 0;
        if (body.is_grounded) body.velocity.y = -rules::kEmberBounce;
        return Fate::stays;
    }

    friend bool operator==(const Ember&, const Ember&) = default;
};

}  // namespace granary
