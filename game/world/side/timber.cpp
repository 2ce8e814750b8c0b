#include "game/world/side/timber.hpp"

#include "game/world/side/motion.hpp"

namespace granary {
namespace {

/// Whether there is timber within that distance, to the right for a `side` of 1 and to the left for -1.
bool is_beside_timber(const Environment& world, int side, Fixed distance) {
    const Box& box = world.mouse.box;
    bool found = false;
    engine::cells_under({{side > 0 ? box.right() : box.left() - distance, box.top()}, {distance, box.size.y}})
        .each([&](Cell cell) { found = found || world.tile_at(cell) == Tile::timber; });
    return found;
}

/// 0 where there is none. Between two walls, `preferred` wins.
int side_of_timber(const Environment& world, int preferred, Fixed distance) {
    for (const int side : {preferred, -preferred}) {
        if (is_beside_timber(world, side, distance)) return side;
    }
    return 0;
}

void steer(Cling& cling, int way, int ticks) {
    cling.steered_way = way;
    cling.steered_ticks = ticks;
}

}  // namespace

bool cling(Environment& world, int across, int down, Events& events) {
    Body& mouse = world.mouse;
    Cling& own = world.runner.cling;
    const bool was_holding = std::exchange(own.is_holding, false);
    own.grace = std::max(0, own.grace - 1);
    if (mouse.is_grounded || world.runner.is_climbing) own = {};
    if (world.runner.is_climbing) return false;

    const int near = side_of_timber(world, mouse.sign(), rules::kLeapReach);
    if (near != 0 && !mouse.is_grounded) {
        own.side = near;
        own.grace = rules::kLeapGraceTicks + 1;
    }
    const int side = near == 0 ? 0 : side_of_timber(world, near, 1);
    if (side == 0) {
        // Over the top, a little hop puts it on the ledge.
        if (was_holding && mouse.velocity.y < 0) {
            mouse.velocity.y = -rules::kLedgeHopSpeed;
            steer(own, own.side, rules::kLedgeHopTicks);
            own.grace = 0;
        }
        return false;
    }
    const bool wants = down <= 0 && (across == side || (across == 0 && (down < 0 || was_holding)));
    if (!wants || (mouse.is_grounded && down == 0) || mouse.velocity.y < -rules::kScamperSpeed) return false;

    if (!was_holding) events.emplace_back(Event::Kind::clung, mouse.box.centre() + Vec{side * mouse.box.size.x / 2, 0});
    own.is_holding = true;
    own.side = side;
    mouse.facing = facing_for(side);
    const bool is_tired = own.tiredness >= rules::kGripTicks;
    const bool scampers = down < 0 && !is_tired;
    if (!is_tired) own.tiredness += scampers ? 2 : 1;
    mouse.velocity = {0, scampers ? -rules::kScamperSpeed
                                  : approach(mouse.velocity.y, is_tired ? rules::kSlipSpeed : 0, rules::kGripBraking)};
    return true;
}

void leap_off_timber(Environment& world) {
    Cling& own = world.runner.cling;
    const int away = -own.side;
    own = {};
    steer(own, away, rules::kLeapSteeredTicks);
    world.runner.lent = {};
    world.mouse.facing = facing_for(away);
    world.mouse.velocity = {away * rules::kRunSpeed, -rules::kLeapSpeed};
}

}  // namespace granary
