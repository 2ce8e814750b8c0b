#pragma once

#include <optional>

#include "engine/core/geometry.hpp"

// Swept collision of a box with one obstacle, in exact integer arithmetic. Touching is not a contact: only a move that
// would go on into the obstacle is. A box that starts inside an obstacle is free to leave it.
namespace engine {

struct Contact {
    Fraction time;        ///< how much of the move is made first, from 0 to below 1
    Vec normal;           ///< away from the obstacle, in lowest terms, such as (0, -1) or (-1, -1)
    bool corner = false;  ///< corner met corner, so another normal would have been as true
};

/// Whether `a` should stop a move rather than `b`. A face wins a tie with a corner, which keeps seams from snagging.
bool comes_first(const Contact& a, const Contact& b);

/// What a tile is to a moving box.
enum class Shape : std::uint8_t {
    open,
    solid,
    rising,    ///< solid below the diagonal `/`
    falling,   ///< solid below the diagonal `\`
    platform,  ///< its top edge stops what comes from above
};

std::optional<Contact> sweep(const Box& box, Vec move, const Box& obstacle, Vec obstacle_move = {});
std::optional<Contact> sweep(const Box& box, Vec move, const Segment& obstacle);
std::optional<Contact> sweep(const Box& box, Vec move, Cell cell, Shape shape);

/// A platform has no inside.
bool overlap(const Box& box, Cell cell, Shape shape);

/// What is left of `move` along a surface with this normal.
Vec along_surface(Vec move, Vec normal);

}  // namespace engine
