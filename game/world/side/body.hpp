#pragma once

#include "game/world/world.hpp"

// How anything with weight moves among the tiles of a side level.
namespace granary {

/// The tiles as something falling meets them. The top of a ladder is a plank.
struct Terrain {
    const World& world;
    bool passes_planks = false;

    engine::Shape operator()(Cell cell) const {
        using engine::Shape;
        const Tile tile = tile_in(world.stage->map, View::side, cell);
        if (tile == Tile::road) return Shape::open;
        if (tile == Tile::wall) return Shape::solid;
        const bool is_plank =
            tile == Tile::plank || (tile == Tile::ladder && world.tile_at(cell + Direction::up) != Tile::ladder);
        return !is_plank ? world.shape_at(cell) : passes_planks ? Shape::open : Shape::platform;
    }
};

/// By its horizontal velocity, up and down slopes at the same pace. False if a wall stopped it.
bool move_across(Actor& body, const Terrain& terrain);
/// By its vertical velocity, and lands it. False if a ceiling stopped it.
bool move_vertically(Actor& body, const Terrain& terrain);

constexpr Fixed approach(Fixed value, Fixed goal, Fixed by) { return std::clamp(goal, value - by, value + by); }

inline void fall(Actor& body, Fixed gravity = rules::kFallGravity) {
    body.velocity.y = std::min(body.velocity.y + gravity, rules::kTopFallSpeed);
}

}  // namespace granary
