#pragma once

#include "game/world/actors/kind.hpp"

namespace granary {

/// Goes to and fro on its path, through anything, and carries whatever stands on it.
struct Lift : ActorKind {
    std::size_t number = 0;  ///< among the stage's lifts

    static Traits traits(const Body& /*body*/) {
        return {.touch = Touch::nothing,
                .shape = engine::Shape::platform,
                .carries = true,
                .can_be_hit = false,
                .meets_tiles = false};
    }

    Fate step(Body& body, const Environment& world, Events& /*events*/) const {
        body.box = world.stage->lifts[number].box_at(world.ticks);
        return Fate::stays;
    }

    friend bool operator==(const Lift&, const Lift&) = default;
};

}  // namespace granary
