#pragma once

#include <vector>

#include "game/world/way.hpp"
#include "game/world/world.hpp"

namespace granary {

/// One try at a stage: the world, with the keys and the tiles that led to it.
struct Attempt {
    explicit Attempt(const SharedStage& stage)
        : world(stage), recording{stage->dealt_seed}, trail(way_from_start(*stage)) {}

    Events step(Input input) {
        if (!is_over()) recording.append(input);
        Events events = granary::step(world, input);
        trail.follow(world, events);
        return events;
    }

    bool is_over() const { return world.outcome != Outcome::unfinished; }
    bool is_won() const { return world.outcome == Outcome::won; }

    World world;
    Recording recording;
    Way trail;
    bool is_assisted = false;  ///< the player has looked at a route
};

}  // namespace granary
