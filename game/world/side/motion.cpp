#include "game/world/side/motion.hpp"

#include <cstdlib>

namespace granary {

engine::Travel Terrain::travel_among_solids(const Box& box, Vec move) const {
    engine::Travel first = advance(box, move, *this);
    for (const Solid& solid : world.solids) {
        const Vec made = first.box.corner - box.corner;
        const auto contact = sweep(box, made, solid.box);
        if (!contact || (solid.shape == engine::Shape::platform && (passes_planks || contact->normal != Vec{0, -1})))
            continue;
        first = {advance(box, engine::roundings(made, contact->time).front(), *this).box, contact};
    }
    return first;
}

bool Terrain::has_room_for(const Box& box) const {
    return !overlaps_tiles(box, *this) &&
           std::none_of(world.solids.begin(), world.solids.end(), [&](const Solid& solid) {
               return solid.shape == engine::Shape::solid && overlap(box, solid.box);
           });
}

bool move_across(Body& body, const Terrain& terrain) {
    constexpr int most_legs = 4;
    Fixed left = body.velocity.x;
    bool is_on_slope = false;
    for (int leg = 0; leg < most_legs && left != 0; ++leg) {
        const engine::Travel travel = terrain.travel(body.box, {left, is_on_slope ? -std::abs(left) : 0});
        left -= travel.box.left() - body.box.left();
        body.box = travel.box;
        if (!travel.contact) break;
        is_on_slope = travel.contact->normal.x != 0 && travel.contact->normal.y < 0;
        if (!is_on_slope) break;
    }

    // Downhill, and over a crest, the ground falls away by no more than the step was long.
    if (body.is_grounded && body.velocity.y >= 0 && body.velocity.x != 0) {
        const engine::Travel drop = terrain.travel(body.box, {0, std::abs(body.velocity.x) + 1});
        if (drop.contact) body.box = drop.box;
    }
    return left == 0;
}

bool move_vertically(Body& body, const Terrain& terrain) {
    const engine::Travel travel = terrain.travel(body.box, {0, body.velocity.y});
    body.box = travel.box;
    body.is_grounded = travel.contact && body.velocity.y > 0;
    if (body.is_grounded) body.velocity.y = 0;
    return !travel.contact || body.is_grounded;
}

void walk(Body& body, Fixed speed, const Environment& world) {
    const Terrain terrain{world};
    body.velocity.x = body.sign() * speed;
    fall(body);
    if (!move_across(body, terrain)) turn_round(body);
    move_vertically(body, terrain);
}

void move_with_solids(Body& body, const Environment& world) {
    for (const Solid& solid : world.solids) {
        const Box was = solid.box.moved(-solid.moved);
        const Fixed feet = body.box.bottom();
        const bool was_over = body.box.left() < was.right() && was.left() < body.box.right() && feet <= was.top();
        const bool stood_on = feet == was.top() && body.velocity.y >= 0;
        Vec shift;
        if (was_over && (stood_on || feet > solid.box.top())) {
            shift = {solid.carries ? solid.moved.x : 0, solid.box.top() - feet};
        } else if (solid.shape == engine::Shape::solid && !overlap(body.box, was)) {
            if (const auto contact = sweep(was, solid.moved, body.box))
                shift = solid.moved - engine::roundings(solid.moved, contact->time).front();
        }
        // Tiles come first: pinned against a wall, a body lets the solid pass.
        const Box shifted = slide(body.box, shift, Terrain{world}).box;
        body.moved = body.moved + (shifted.corner - body.box.corner);
        body.box = shifted;
    }
}

}  // namespace granary
