#include "game/world/side/body.hpp"

#include <cstdlib>

#include "engine/core/tile_sweep.hpp"

namespace granary {

bool move_across(Actor& body, const Terrain& terrain) {
    constexpr int most_legs = 4;
    Fixed left = body.velocity.x;
    bool is_on_slope = false;
    for (int leg = 0; leg < most_legs && left != 0; ++leg) {
        const engine::Travel travel = advance(body.box, {left, is_on_slope ? -std::abs(left) : 0}, terrain);
        left -= travel.box.left() - body.box.left();
        body.box = travel.box;
        if (!travel.contact) break;
        is_on_slope = travel.contact->normal.x != 0 && travel.contact->normal.y < 0;
        if (!is_on_slope) break;
    }

    // Downhill, and over a crest, the ground falls away by no more than the step was long.
    if (body.is_grounded && body.velocity.y >= 0 && body.velocity.x != 0) {
        const engine::Travel drop = advance(body.box, {0, std::abs(body.velocity.x) + 1}, terrain);
        if (drop.contact) body.box = drop.box;
    }
    return left == 0;
}

bool move_vertically(Actor& body, const Terrain& terrain) {
    const engine::Travel travel = advance(body.box, {0, body.velocity.y}, terrain);
    body.box = travel.box;
    body.is_grounded = travel.contact && body.velocity.y > 0;
    if (body.is_grounded) body.velocity.y = 0;
    return !travel.contact || body.is_grounded;
}

}  // namespace granary
