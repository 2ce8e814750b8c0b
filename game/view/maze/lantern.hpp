#pragma once

#include <vector>

#include "game/view/palette.hpp"
#include "game/world/world.hpp"

namespace granary {

/// What the mouse's lantern lights in a night maze, and what it has lit before. Its light goes along roads, not through
/// walls.
class Lantern {
public:
    static constexpr int kReach = 4;  ///< in steps

    explicit Lantern(const World& world);

    /// Once a tick.
    void follow(const World& world);

    bool has_seen(Cell cell) const { return seen_.at_or(cell, 0) != 0; }
    bool lights(Cell cell) const { return glow_.at_or(cell - corner_, 0) > 0.5; }
    /// From 0 to 1, at a place in tiles.
    double brightness(Point place, Point mouse) const;

private:
    void shine(const World& world, double share);
    double share_unshaded(Point place, Point mouse) const;

    TileMap<std::uint8_t> seen_;
    TileMap<double> glow_;            // round the mouse; it eases, so that light doesn't jump from tile to tile
    TileMap<std::uint8_t> is_solid_;  // of the same cells
    Cell corner_;
};

}  // namespace granary
