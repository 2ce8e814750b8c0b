#pragma once

#include <string>

#include "game/world/actor.hpp"

namespace granary {

/// How an actor looks just now, from above, in 3D or from the side.
struct ActorLook {
    std::string sprite;
    bool is_mirrored = false;
    std::string_view mark{};         ///< a sprite over its head
    std::string_view aura = "halo";  ///< from the side: a sprite behind it, which sets it off from the backdrop
    double sink = 0;                 ///< from the side: how many tiles below its feet the sprite ends
    bool shines = false;             ///< at night
    int sight = 0;                   ///< in a maze: how many tiles ahead of it are marked as watched
};

/// `facing` is the actor's as the camera sees it. Without a `world`, as in the editor, it watches nothing.
ActorLook look_of(const Actor& actor, Direction facing, int ticks, const Environment* world = nullptr);

/// "right", "down" or "up", for the name of a sprite; left is right, mirrored.
const char* side_name(Direction facing);

/// The sprite of an animation, as in "turtle-2".
struct Animation {
    int frames;
    int ticks_a_frame;

    int frame_at(int ticks) const { return 1 + (ticks / ticks_a_frame % frames); }
    std::string sprite(std::string_view name, int ticks) const {
        return std::string(name) + "-" + std::to_string(frame_at(ticks));
    }
};

}  // namespace granary
