#include "game/world/side/body.hpp"
#include "game/world/side/side.hpp"

namespace granary {

void slide_turtle(Actor& turtle, World& world, Events& events) {
    const bool is_shell = turtle.kind == Actor::Kind::shell;
    const Terrain terrain{world};
    turtle.timer = std::max(0, turtle.timer - 1);
    if (!is_shell) turtle.velocity.x = turtle.sign() * rules::kTurtleSpeed;
    fall(turtle);
    if (!move_across(turtle, terrain) && !(is_shell && break_crates(world, turtle.box, turtle.facing, events))) {
        turtle.facing = opposite(turtle.facing);
        turtle.velocity.x = -turtle.velocity.x;
        if (is_shell) events.emplace_back(Event::Kind::bumped, turtle.box.centre());
    }
    move_vertically(turtle, terrain);
}

}  // namespace granary
