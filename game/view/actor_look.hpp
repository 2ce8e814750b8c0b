#pragma once

#include <string>

#include "game/view/animation.hpp"
#include "game/world/actor.hpp"

namespace granary {

/// How an actor looks just now, from above, in 3D or from the side.
struct ActorLook {
    std::string sprite;  ///< empty for one that is drawn with the map
    bool is_mirrored = false;
    std::string_view mark{};         ///< a sprite over its head
    std::string_view aura = "halo";  ///< from the side: a sprite behind it, which sets it off from the backdrop
    double sink = 0;                 ///< from the side: how many tiles below its feet the sprite ends
    bool shines = false;             ///< at night
    Cell tiles{1, 1};                ///< from the side: its sprite's width and height
    int sight = 0;                   ///< in a maze: how many tiles ahead of it are marked as watched
    std::string_view eyes{};         ///< in a maze: all that shows of it in the dark
};

/// How far an aura reaches past each side of its sprite, as a share of the sprite.
inline constexpr double kAuraMargin = 0.3;

/// `facing` is the actor's as the camera sees it. Without a `world`, as in the editor, it watches nothing.
ActorLook look_of(const Actor& actor, Direction facing, int ticks, const Environment* world = nullptr);

/// "right", "down" or "up", for the name of a sprite; left is right, mirrored.
const char* side_name(Direction facing);

}  // namespace granary
