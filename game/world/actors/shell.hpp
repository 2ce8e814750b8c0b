#pragma once

#include "game/world/actors/kind.hpp"
#include "game/world/side/crates.hpp"
#include "game/world/side/motion.hpp"

namespace granary {

/// What a stomp leaves of a turtle. Kicked, it slides, and beats creatures and breaks crates.
struct Shell : ActorKind {
    int grace_ticks = rules::kShellGraceTicks;  ///< after a stomp or a kick, while the mouse gets clear

    static bool is_sliding(const Body& body) { return body.velocity.x != 0; }

    Traits traits(const Body& body) const {
        return {.touch = grace_ticks > 0    ? Touch::nothing
                         : is_sliding(body) ? Touch::hurts
                                            : Touch::harmless,
                .missile = is_sliding(body) ? Missile::goes_on : Missile::no,
                .scores = false};  // its turtle has
    }

    Fate step(Body& body, Environment& world, Events& events) {
        const Terrain terrain{world};
        grace_ticks = std::max(0, grace_ticks - 1);
        fall(body);
        if (!move_across(body, terrain) && !break_crates(world, body.box, body.facing, events)) {
            turn_round(body);
            events.emplace_back(Event::Kind::bumped, body.box.centre());
        }
        move_vertically(body, terrain);
        return Fate::stays;
    }

    Fate stomped(Body& body, Environment& world, Events& events) {
        if (is_sliding(body)) {
            body.velocity.x = 0;
            grace_ticks = rules::kShellGraceTicks;
        } else {
            pushed(body, world, events);
        }
        return Fate::stays;
    }

    void pushed(Body& body, Environment& world, Events& events) {
        body.facing = facing_for(body.box.centre().x - world.mouse.box.centre().x);
        body.velocity.x = body.sign() * rules::kShellSpeed;
        grace_ticks = rules::kShellGraceTicks;
        events.emplace_back(Event::Kind::kicked, body.box.centre());
    }

    friend bool operator==(const Shell&, const Shell&) = default;
};

}  // namespace granary
