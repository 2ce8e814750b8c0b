#pragma once

#include "game/world/actors/shell.hpp"

namespace granary {

/// Walks, falls off ledges, and turns at walls.
struct Turtle : ActorKind {
    static constexpr Tile kSpawnTile = Tile::turtle;
    static constexpr Vec kSize = rules::kTurtleSize;

    static Traits traits(const Body& /*body*/) { return {}; }

    static Fate step(Body& body, const Environment& world, Events& /*events*/) {
        walk(body, rules::kTurtleSpeed, world);
        return Fate::stays;
    }

    static Shell stomped(Body& body, Environment& world, Events& /*events*/) {
        ++world.beaten;
        body.velocity.x = 0;
        return {};
    }
};

}  // namespace granary
