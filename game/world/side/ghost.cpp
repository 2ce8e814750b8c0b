#include "engine/core/tile_sweep.hpp"
#include "game/world/side/body.hpp"
#include "game/world/side/side.hpp"

namespace granary {

/// It is slow to turn, so it overshoots. Walls stop it, and planks don't.
void drift_ghost(Actor& ghost, const World& world) {
    const Vec apart = world.mouse.box.centre() - ghost.box.centre();
    const auto towards = [](Fixed speed, Fixed distance, Fixed top_speed) {
        return approach(speed, std::clamp(distance / 16, -top_speed, top_speed), rules::kGhostAcceleration);
    };
    ghost.velocity = {towards(ghost.velocity.x, apart.x, rules::kGhostSpeed.x),
                      towards(ghost.velocity.y, apart.y, rules::kGhostSpeed.y)};
    ghost.facing = facing_for(apart.x);
    ghost.box = slide(ghost.box, ghost.velocity, Terrain{world, true}).box;
}

}  // namespace granary
