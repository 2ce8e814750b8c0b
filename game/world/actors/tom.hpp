#pragma once

#include "game/world/actors/kind.hpp"

namespace granary {

/// Old Tom in a side level. He wakes once the mouse is past him, and then comes after it at a set pace, which nothing
/// slows: he bounds over walls and pits, and smashes crates and boards.
struct Tom : ActorKind {
    enum class Mood : std::uint8_t { asleep, running, crouching, pouncing, waiting };

    Mood mood = Mood::asleep;
    Direction course = Direction::right;  ///< from his bed to the granary
    int ticks_left = 0;                   ///< of a crouch or a pounce

    Traits traits(const Body& /*body*/) const {
        return {
            .touch = mood == Mood::asleep ? Touch::nothing : Touch::catches, .can_be_hit = false, .meets_tiles = false};
    }

    Fate step(Body& body, Environment& world, Events& events);

    friend bool operator==(const Tom&, const Tom&) = default;

private:
    void run(Body& body, const Environment& world, Events& events);
    void pounce(Body& body, Events& events);
};

}  // namespace granary
