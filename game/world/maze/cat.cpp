#include "game/world/maze/glide.hpp"
#include "game/world/maze/maze.hpp"

// A cat sees only straight ahead, so even a chase never takes it off the line that it walks.
namespace granary {
namespace {

using Mood = Actor::Mood;

/// Even an open door is too small for it.
engine::Shape shape_for_cat(const Map& map, Cell cell) {
    const Tile tile = map.at_or(cell, Tile::wall);
    return is_burrow(tile) ? engine::Shape::solid : info(tile).shape;
}

bool sees_mouse(const Actor& cat, const World& world) {
    const Cell apart = world.mouse.cell() - cat.cell();
    const Cell ahead = offset(cat.facing);
    const int distance = (apart.x * ahead.x) + (apart.y * ahead.y);
    return distance > 0 && apart == Cell{ahead.x * distance, ahead.y * distance} && distance <= sight_of(cat, world);
}

void look(Actor& cat, const World& world, Events& events) {
    if (!sees_mouse(cat, world)) return;
    cat.target = world.mouse.cell();
    if (cat.mood == Mood::startled || cat.mood == Mood::chasing) return;
    cat.mood = Mood::startled;
    cat.timer = rules::kCatPauseTicks;
    events.emplace_back(Event::Kind::cat_startled, cat.box.centre());
}

}  // namespace

int sight_of(const Actor& cat, const World& world) {
    int tiles = 0;
    for (Cell cell = cat.cell() + cat.facing;
         tiles < rules::kCatSight && shape_for_cat(world.stage->map, cell) == engine::Shape::open;
         cell = cell + cat.facing)
        ++tiles;
    return tiles;
}

Actor make_cat(const World& world, Cell cell) {
    const auto* const open = std::find_if(kDirections.begin(), kDirections.end(), [&](Direction direction) {
        return shape_for_cat(world.stage->map, cell + direction) == engine::Shape::open;
    });
    return {Actor::Kind::cat, engine::box_of(cell), open == kDirections.end() ? Direction::down : *open};
}

void step_cat(Actor& cat, const World& world, Events& events) {
    cat.moved = {};
    look(cat, world, events);
    if (cat.timer > 0) {
        if (--cat.timer == 0) cat.mood = cat.mood == Mood::startled ? Mood::chasing : Mood::calm;
        return;
    }
    if (cat.is_centred()) {
        if (cat.mood == Mood::chasing && cat.cell() == cat.target) {
            cat.mood = Mood::puzzled;
            cat.timer = rules::kCatPauseTicks;
            return;
        }
        const auto shapes = [&world](Cell cell) { return shape_for_cat(world.stage->map, cell); };
        if (!can_set_off(cat, cat.facing, shapes)) {
            if (!can_set_off(cat, opposite(cat.facing), shapes)) return;
            cat.facing = opposite(cat.facing);
        }
    }
    glide(cat, cat.mood == Mood::chasing ? rules::kCatChaseSpeed : rules::kCatWalkSpeed, world.stage->map);
}

}  // namespace granary
