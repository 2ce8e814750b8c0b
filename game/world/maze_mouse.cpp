#include "game/world/maze_mouse.hpp"

#include "engine/core/tile_sweep.hpp"
#include "game/level/rules.hpp"

namespace granary {
namespace {

static_assert(engine::kTile % rules::kMazeTicksPerTile == 0, "the mouse must land exactly on every centre");

engine::Vec stride(Direction direction) {
    return engine::Vec{offset(direction).x, offset(direction).y} * (engine::kTile / rules::kMazeTicksPerTile);
}

}  // namespace

bool glide(Actor& mouse, Steering& steering, const Map& map) {
    const auto shapes = [&map](Cell cell) { return info(map.at_or(cell, Tile::wall)).shape; };
    if (mouse.is_centred()) {
        const auto heading = steering.choose(
            [&](Direction direction) { return !engine::sweep_tiles(mouse.box, stride(direction), shapes); });
        if (!heading) return false;
        mouse.facing = *heading;
    } else if (steering.turns_back(mouse.facing)) {
        mouse.facing = opposite(mouse.facing);
    }
    // The sweep at the last centre cleared the way to the next one.
    mouse.box = mouse.box.moved(stride(mouse.facing));
    return true;
}

}  // namespace granary
