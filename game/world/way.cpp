#include "game/world/way.hpp"

#include "game/world/replay.hpp"

namespace granary {

void Way::follow(const World& world, const Events& events) {
    constexpr int ticks_between_places = 3;
    for (const Event& event : events) {
        if (event.kind == Event::Kind::arrived) ++steps;
        if (event.kind == Event::Kind::arrived ||
            (event.kind == Event::Kind::burrowed && world.stage->view == View::maze))
            cells.push_back(event.cell());
    }
    if (world.stage->view == View::maze || world.ticks % ticks_between_places != 0) return;
    const Vec place = world.mouse.feet() - Vec{0, rules::kMouseSize.y / 2};
    if (places.empty() || places.back() != place) places.push_back(place);
}

Way way_from_start(const World& world) { return world.stage->view == View::maze ? Way{{world.mouse.cell()}} : Way{}; }

Way way_along(const Stage& stage, Cell start, const Route& route) {
    Way way{{start}, {}, route.size()};
    for (const Direction direction : route) {
        const Cell next = way.cells.back() + direction;
        way.cells.push_back(next);
        if (stage.landing(next) != next) way.cells.push_back(stage.landing(next));
    }
    return way;
}

Way way_of(World world, const Recording& recording, const Budget& budget) {
    Way way = way_from_start(world);
    Pacer pacer(budget);
    play_on(world, recording.stretches, pacer, [&](const Events& events) { way.follow(world, events); });
    return way;
}

}  // namespace granary
