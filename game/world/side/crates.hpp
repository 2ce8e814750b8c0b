#pragma once

#include "game/world/environment.hpp"

namespace granary {

/// Breaks the crates that touch the box on that side. False if there were none.
inline bool break_crates(Environment& world, const Box& box, Direction side, Events& events) {
    bool broke_any = false;
    engine::cells_under(box.moved({offset(side).x, offset(side).y})).each([&](Cell cell) {
        if (world.tile_at(cell) != Tile::crate) return;
        world.change_tile(cell, Tile::road);
        events.emplace_back(Event::Kind::broke_crate, cell);
        broke_any = true;
    });
    return broke_any;
}

}  // namespace granary
