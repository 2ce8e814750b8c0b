#include "game/world/actors/tom.hpp"

#include "game/world/side/boards.hpp"
#include "game/world/side/crates.hpp"
#include "game/world/side/motion.hpp"

namespace granary {
namespace {

/// The height of the ground in that column that is nearest to the mouse's feet, if any is near.
std::optional<Fixed> ground_near_mouse(const Environment& world, int column) {
    const auto bears_him = [&](Cell cell) {
        return world.tile_at(cell) != Tile::crate && world.shape_at(cell) != engine::Shape::open;
    };
    const int feet = engine::ceil_div(world.mouse.box.bottom(), kTile);
    for (int apart = 0; apart <= rules::kTomGroundReach; ++apart) {
        for (const Cell cell : {Cell{column, feet + apart}, Cell{column, feet - apart}}) {
            if (bears_him(cell) && !bears_him(cell + Direction::up)) return cell.y * kTile;
        }
    }
    return std::nullopt;
}

void smash(const Body& body, Environment& world, Events& events) {
    break_crates(world, body.box, body.facing, events);
    const Area under = engine::cells_under(body.box.moved({0, 1}));
    under.each([&](Cell cell) {
        const bool is_behind = (body.box.centre().x - engine::box_of(cell).centre().x) * body.sign() > 0;
        if (world.tile_at(cell) == Tile::board && is_behind) break_board(world, cell, events);
    });
}

}  // namespace

void Tom::run(Body& body, const Environment& world, Events& events) {
    const Vec apart = world.mouse.feet() - body.feet();
    body.facing = facing_for(apart.x);
    const Fixed reach = rules::kTomPace * (rules::kTomCrouchTicks + rules::kTomPounceTicks);
    if (body.is_grounded && std::abs(apart.x) <= reach && std::abs(apart.y) <= reach) {
        mood = Mood::crouching;
        ticks_left = rules::kTomCrouchTicks;
        // The pounce makes up for the crouch, so his pace stays the same. It ends where the mouse stands now.
        const Fixed drop = world.mouse.is_grounded ? apart.y : 0;
        body.velocity = {body.sign() * reach / rules::kTomPounceTicks,
                         (drop / rules::kTomPounceTicks) - (rules::kFallGravity * (rules::kTomPounceTicks + 1) / 2)};
        events.emplace_back(Event::Kind::tom_crouched, body.box.centre());
        return;
    }
    const Fixed feet = body.box.bottom();
    const auto ground = ground_near_mouse(world, engine::cell_at(body.feet() + Vec{body.sign() * kTile, 0}).x);
    const Fixed height = ground.value_or(std::abs(apart.x) <= reach ? world.mouse.box.bottom() : feet);
    body.velocity = {approach(0, apart.x, rules::kTomPace), approach(0, height - feet, rules::kTomClimbSpeed)};
    body.box = body.box.moved(body.velocity);
    body.is_grounded = ground == body.box.bottom();
}

void Tom::pounce(Body& body, Events& events) {
    if (mood == Mood::pouncing) {
        body.velocity.y += rules::kFallGravity;
        body.box = body.box.moved(body.velocity);
    }
    if (--ticks_left > 0) return;
    if (mood == Mood::crouching) events.emplace_back(Event::Kind::tom_pounced, body.feet());
    mood = mood == Mood::crouching ? Mood::pouncing : Mood::running;
    ticks_left = mood == Mood::pouncing ? rules::kTomPounceTicks : 0;
    body.is_grounded = false;
}

Fate Tom::step(Body& body, Environment& world, Events& events) {
    const int onwards = offset(course).x;
    if (mood == Mood::asleep) {
        if ((world.mouse.feet().x - body.feet().x) * onwards < rules::kTomWakingDistance) return Fate::stays;
        mood = Mood::running;
        events.emplace_back(Event::Kind::cat_startled, body.box.centre());
    }
    if (world.runner.coming_back > 0) {
        mood = Mood::waiting;
        return Fate::stays;
    }
    if (mood == Mood::waiting) {
        body = {standing_in(world.mouse.cell() - Cell{onwards * rules::kTomSetBack, 0}, rules::kTomSize), course};
        mood = Mood::running;
        return Fate::stays;
    }
    mood == Mood::running ? run(body, world, events) : pounce(body, events);
    body.box.corner.y = std::min(body.box.top(), (world.stage->map.height() * kTile) - body.box.size.y);
    smash(body, world, events);
    return Fate::stays;
}

}  // namespace granary
