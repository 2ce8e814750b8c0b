#pragma once

#include "game/world/actors/kind.hpp"
#include "game/world/side/motion.hpp"

namespace granary {

/// Drifts after the mouse. It is slow to turn, so it overshoots. Walls stop it, and planks don't.
struct Ghost : ActorKind {
    static constexpr Tile kSpawnTile = Tile::ghost;
    static constexpr Vec kSize = rules::kGhostSize;

    static Traits traits(const Body& /*body*/) { return {}; }

    static Fate step(Body& body, const Environment& world, Events& /*events*/) {
        const Vec apart = world.mouse.box.centre() - body.box.centre();
        const auto towards = [](Fixed speed, Fixed distance, Fixed top_speed) {
            return approach(speed, std::clamp(distance / rules::kGhostClosingTicks, -top_speed, top_speed),
                            rules::kGhostAcceleration);
        };
        body.velocity = {towards(body.velocity.x, apart.x, rules::kGhostSpeed.x),
                         towards(body.velocity.y, apart.y, rules::kGhostSpeed.y)};
        body.facing = facing_for(apart.x);
        body.box = slide(body.box, body.velocity, Terrain{world, true}).box;
        return Fate::stays;
    }
};

}  // namespace granary
