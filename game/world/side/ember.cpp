#include "game/world/side/body.hpp"
#include "game/world/side/side.hpp"

namespace granary {

void throw_ember(World& world, Events& events) {
    int flying = 0;
    world.actors.each(
        [&](engine::Handle /*handle*/, const Actor& actor) { flying += actor.kind == Actor::Kind::ember ? 1 : 0; });
    if (flying >= rules::kMostEmbers) return;
    // It starts inside the mouse, and so never inside a wall.
    const Actor& mouse = world.mouse;
    const Box box{mouse.box.centre() - Vec{rules::kEmberSize.x / 2, rules::kEmberSize.y / 2}, rules::kEmberSize};
    world.actors.add({.kind = Actor::Kind::ember,
                      .box = box,
                      .facing = mouse.facing,
                      .velocity = {mouse.sign() * rules::kEmberSpeed, 0},
                      .timer = rules::kEmberTicks});
    events.emplace_back(Event::Kind::threw, box.centre());
}

bool fly_ember(Actor& ember, const World& world, Events& events) {
    const Terrain terrain{world};
    if (--ember.timer == 0 || !move_across(ember, terrain)) {
        events.emplace_back(Event::Kind::exploded, ember.box.centre());
        return false;
    }
    fall(ember);
    if (!move_vertically(ember, terrain)) ember.velocity.y = 0;
    if (ember.is_grounded) ember.velocity.y = -rules::kEmberBounce;
    return true;
}

}  // namespace granary
