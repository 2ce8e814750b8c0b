#pragma once

#include "game/world/environment.hpp"

// A rotten board of a side level cracks, gives way, and comes back. While it cracks it is changed into itself.
namespace granary {

inline bool is_cracking(const Environment& world, Cell cell) {
    return world.tile_at(cell) == Tile::board && world.is_changed(cell);
}

inline void crack_board(Environment& world, Cell cell, Events& events) {
    if (is_cracking(world, cell)) return;
    world.change_tile_for(rules::kBoardCrackTicks, cell, Tile::board);
    events.emplace_back(Event::Kind::cracked_board, cell);
}

inline void break_board(Environment& world, Cell cell, Events& events) {
    world.change_tile_for(rules::kBoardGoneTicks, cell, Tile::road);
    events.emplace_back(Event::Kind::dropped_board, cell);
}

}  // namespace granary
