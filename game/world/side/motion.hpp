#pragma once

#include "engine/core/tile_sweep.hpp"
#include "game/world/environment.hpp"

// How anything with weight moves among the tiles of a side level.
namespace granary {

/// The tiles and the solid actors as something falling meets them. The top of a ladder is a plank.
struct Terrain {
    const Environment& world;
    bool passes_planks = false;  ///< and boards and springs, but no actor

    engine::Shape operator()(Cell cell) const {
        using engine::Shape;
        const Tile tile = tile_in(world.stage->map, View::side, cell);
        if (tile == Tile::road) return Shape::open;
        if (tile == Tile::wall) return Shape::solid;
        const bool is_ladder_top = tile == Tile::ladder && world.tile_at(cell + Direction::up) != Tile::ladder;
        const Shape shape = is_ladder_top ? Shape::platform : world.shape_at(cell);
        return shape == Shape::platform && passes_planks ? Shape::open : shape;
    }

    /// As far as the first contact.
    engine::Travel travel(const Box& box, Vec move) const {
        return world.solids.empty() ? advance(box, move, *this) : travel_among_solids(box, move);
    }
    engine::Travel travel_among_solids(const Box& box, Vec move) const;
    bool has_room_for(const Box& box) const;
};

/// By its horizontal velocity, up and down slopes at the same pace. False if a wall stopped it.
bool move_across(Body& body, const Terrain& terrain);
/// By its vertical velocity, and lands it. False if a ceiling stopped it.
bool move_vertically(Body& body, const Terrain& terrain);

/// One tick of a creature that goes the way it faces, falls off ledges, and turns at walls.
void walk(Body& body, Fixed speed, const Environment& world);
/// After the solids have moved: those that it stood on take it along, and those that ran into it push it.
void move_with_solids(Body& body, const Environment& world);

/// Makes the mouse small, and puts it at rest on the cell's floor.
void stand_in(Environment& world, Cell cell);

inline Cell cell_of_feet(const Body& body) { return engine::cell_at(body.feet() - Vec{0, 1}); }

/// Far enough inside the cell to take or work what is there.
inline bool touches(const Box& box, Cell cell) {
    constexpr Vec margin{rules::kTouchMargin, rules::kTouchMargin};
    const Box tile = engine::box_of(cell);
    return overlap(box, {tile.corner + margin, tile.size - (margin * 2)});
}

inline bool has_fallen_out(const Body& body, const Environment& world) {
    return body.box.top() >= world.stage->map.height() * kTile;
}

inline void turn_round(Body& body) {
    body.facing = opposite(body.facing);
    body.velocity.x = -body.velocity.x;
}

constexpr Fixed approach(Fixed value, Fixed goal, Fixed by) { return std::clamp(goal, value - by, value + by); }

inline void fall(Body& body, Fixed gravity = rules::kFallGravity) {
    body.velocity.y = std::min(body.velocity.y + gravity, rules::kTopFallSpeed);
}

}  // namespace granary
