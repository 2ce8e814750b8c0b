#include "game/world/side/motion.hpp"

#include <cstdlib>

namespace granary {
namespace {

/// Whether the move is through empty air along the top of a wall, which is what a creature does nearly all the time.
bool is_plain_stride(const Body& body, const Environment& world) {
    const Map& map = world.stage->map;
    const Box next = body.box.moved({body.velocity.x, 0});
    const Cell front = engine::cell_at({body.velocity.x > 0 ? next.right() - 1 : next.left(), next.bottom() - 1});
    const Cell back = engine::cell_at({body.velocity.x > 0 ? body.box.left() : body.box.right() - 1, next.top()});
    const auto is_air = [&map](Cell cell) {
        const Tile tile = map.at_or(cell, Tile::wall);
        return tile == Tile::road || tile == Tile::turtle || tile == Tile::ghost;
    };
    return body.velocity.y == 0 && next.bottom() % kTile == 0 && world.solids.empty() && front.y == back.y &&
           std::abs(front.x - back.x) <= 1 && is_air(front) && is_air(back) &&
           map.at_or(front + Direction::down, Tile::road) == Tile::wall;
}

/// The solid that the body stood on or that has come up under it. Where the ways of two cross, it is the higher.
const Solid* bearer_of(const Body& body, const Environment& world) {
    const Fixed feet = body.box.bottom();
    const Solid* highest = nullptr;
    bool is_borne = false;
    for (const Solid& solid : world.solids) {
        const Box was = solid.box.moved(-solid.moved);
        if (body.box.left() >= was.right() || was.left() >= body.box.right() || feet > was.top()) continue;
        is_borne = is_borne || (feet == was.top() && body.velocity.y >= 0) || feet > solid.box.top();
        if (highest == nullptr || solid.box.top() < highest->box.top()) highest = &solid;
    }
    return is_borne ? highest : nullptr;
}

}  // namespace

engine::Travel Terrain::travel_among_solids(const Box& box, Vec move) const {
    engine::Travel first = advance(box, move, *this);
    const Vec reach{std::abs(move.x) + 1, std::abs(move.y) + 1};
    const Box near{box.corner - reach, box.size + (reach * 2)};
    for (const Solid& solid : world.solids) {
        if (!overlap(near, solid.box)) continue;
        const Vec made = first.box.corner - box.corner;
        const auto contact = sweep(box, made, solid.box);
        if (!contact || (solid.shape == engine::Shape::platform && contact->normal != Vec{0, -1})) continue;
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
    if (is_plain_stride(body, world)) {  // the sweep would come to the same, only slower
        body.box.corner.x += body.velocity.x;
        body.is_grounded = true;
        return;
    }
    fall(body);
    if (!move_across(body, terrain)) turn_round(body);
    move_vertically(body, terrain);
}

void stand_in(Environment& world, Cell cell) {
    world.mouse = {standing_in(cell, rules::kMouseSize), Direction::right};
    world.mouse.is_grounded = Terrain{world}.travel(world.mouse.box, {0, 1}).contact.has_value();
}

void move_with_solids(Body& body, const Environment& world) {
    // Tiles come first: pinned against a wall, a body lets the solid pass.
    const auto shift_by = [&](Vec shift) {
        const Box shifted = slide(body.box, shift, Terrain{world}).box;
        body.moved = body.moved + (shifted.corner - body.box.corner);
        body.box = shifted;
    };
    if (const Solid* const bearer = bearer_of(body, world))
        shift_by({bearer->carries ? bearer->moved.x : 0, bearer->box.top() - body.box.bottom()});
    for (const Solid& solid : world.solids) {
        if (!overlap(body.box, solid.box)) continue;
        const Box was = solid.box.moved(-solid.moved);
        const Fixed step_up = body.box.bottom() - solid.box.top();
        if (solid.carries && body.velocity.y >= 0 && step_up <= rules::kLedgeNudge) {
            shift_by({0, -step_up});
        } else if (const auto contact = sweep(was, solid.moved, body.box);
                   contact && solid.shape == engine::Shape::solid && !overlap(body.box, was)) {
            shift_by(solid.moved - engine::roundings(solid.moved, contact->time).front());
        }
    }
}

}  // namespace granary
