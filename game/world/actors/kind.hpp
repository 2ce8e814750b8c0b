#pragma once

#include "game/world/environment.hpp"

// What a kind of actor is made of. Each is a struct in this folder that holds its own state and rules.
namespace granary {

/// What meeting an actor does to the mouse.
enum class Touch : std::uint8_t {
    nothing,   ///< they pass through each other
    harmless,  ///< from the side it is stomped from above, and else pushed
    hurts,     ///< in a maze it catches; from the side it is stomped from above, and else hurts
    catches,   ///< from any side, and even a big mouse
};

/// Whether an actor beats the creatures that it runs into.
enum class Missile : std::uint8_t { no, bursts, goes_on };

/// How the rest of the world is to treat an actor just now.
struct Traits {
    Touch touch = Touch::hurts;
    engine::Shape shape = engine::Shape::open;  ///< `solid` stops others on every side, and `platform` from above
    bool carries = false;                       ///< whatever stands on it goes along
    Missile missile = Missile::no;
    bool can_be_hit = true;   ///< by a missile
    bool meets_tiles = true;  ///< else it passes through them, and no lift moves it
    bool scores = true;       ///< when it is beaten
};

enum class Fate : std::uint8_t { stays, gone, beaten };

/// The base of every kind, with the rules that most share. A kind adds `traits` and `step`, and hides what it does
/// otherwise. One that a map can hold also gives its `kSpawnTile` and `kSize`.
struct ActorKind {
    /// Where the level doesn't say.
    static Direction first_facing(Cell cell, const Environment& world) {
        return facing_for(world.mouse.cell().x > cell.x ? 1 : -1);
    }
    /// A kind may return another kind in place of a Fate, and becomes that.
    static Fate stomped(Body& /*body*/, Environment& /*world*/, Events& /*events*/) { return Fate::beaten; }
    static void pushed(Body& /*body*/, Environment& /*world*/, Events& /*events*/) {}

    /// A kind with state needs its own.
    template <class Kind>
        requires std::is_empty_v<Kind>
    friend bool operator==(const Kind& /*one*/, const Kind& /*other*/) {
        return true;
    }
};

}  // namespace granary
