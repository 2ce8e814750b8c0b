#include "game/world/side/footing.hpp"

#include "game/world/side/boards.hpp"

namespace granary {
namespace {

/// None where the feet are not on a line between two rows.
Area cells_underfoot(const Body& mouse) {
    const Area cells = engine::cells_under({{mouse.box.left(), mouse.box.bottom()}, {mouse.box.size.x, 1}});
    return mouse.box.bottom() % kTile == 0 ? cells : Area{cells.first, cells.first + Direction::up};
}

Vec speed_underfoot(const Environment& world) {
    const Solid* const carrier = carrier_of(world);
    if (carrier == nullptr) return {};
    return {std::clamp(carrier->moved.x, -rules::kMostLentSpeed, rules::kMostLentSpeed),
            std::clamp(carrier->moved.y, -rules::kMostLentSpeed, 0)};
}

void bounce(Environment& world, Cell spring, Events& events) {
    Runner& runner = world.runner;
    world.mouse.velocity.y = -rules::kSpringSpeed;
    world.mouse.is_grounded = runner.is_climbing = false;
    runner.ledge_grace = runner.jump_wish = 0;
    runner.lent = {};
    runner.bounce = rules::kSpringGraceTicks;
    runner.cling = {};
    events.emplace_back(Event::Kind::bounced, spring);
}

}  // namespace

const Solid* carrier_of(const Environment& world) {
    const Box& box = world.mouse.box;
    for (const Solid& solid : world.solids) {
        if (solid.carries && solid.box.top() == box.bottom() && overlap(box.moved({0, 1}), solid.box)) return &solid;
    }
    return nullptr;
}

bool is_on_ice(const Environment& world) {
    if (!world.mouse.is_grounded || world.stage->census[Tile::ice] == 0) return false;
    bool has_ice = false;
    bool has_grip = false;
    cells_underfoot(world.mouse).each([&](Cell cell) {
        const bool is_ice = world.tile_at(cell) == Tile::ice;
        has_ice = has_ice || is_ice;
        has_grip = has_grip || (!is_ice && world.shape_at(cell) != engine::Shape::open);
    });
    return has_ice && !has_grip;
}

void feel_footing(Environment& world, Events& events) {
    Runner& runner = world.runner;
    if (runner.is_climbing || runner.cling.is_holding) runner.lent = {};
    if (!world.mouse.is_grounded) return;
    runner.lent = speed_underfoot(world);
    if (world.stage->census[Tile::board] + world.stage->census[Tile::spring] == 0) return;
    cells_underfoot(world.mouse).each([&](Cell cell) {
        const Tile tile = world.tile_at(cell);
        if (tile == Tile::board) crack_board(world, cell, events);
        if (tile == Tile::spring && world.mouse.is_grounded) bounce(world, cell, events);
    });
}

}  // namespace granary
