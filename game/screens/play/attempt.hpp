#pragma once

#include <vector>

#include "game/world/world.hpp"

namespace granary {

/// One try at a stage: the world, with the keys and the tiles that led to it.
struct Attempt {
    explicit Attempt(const SharedStage& stage) : world(stage), recording{stage->dealt_seed}, trail{stage->start} {}

    Events step(Input input) {
        if (!is_over()) recording.append(input);
        Events events = granary::step(world, input);
        for (const Event& event : events) {
            if (event.kind == Event::Kind::arrived && event.cell != trail.back()) trail.push_back(event.cell);
        }
        return events;
    }

    bool is_over() const { return world.outcome != Outcome::unfinished; }
    bool is_won() const { return world.outcome == Outcome::won; }

    World world;
    Recording recording;
    std::vector<Cell> trail;
    bool is_assisted = false;  ///< the player has looked at a route
};

}  // namespace granary
