#pragma once

#include "game/world/actors/kind.hpp"
#include "game/world/maze/glide.hpp"

namespace granary {

/// Walks to and fro in a maze. It sees only straight ahead, so even a chase never takes it off its line.
struct Cat : ActorKind {
    enum class Mood : std::uint8_t { calm, startled, chasing, puzzled, lured, eating };

    static constexpr Tile kSpawnTile = Tile::cat;
    static constexpr Vec kSize{kTile, kTile};

    Mood mood = Mood::calm;
    int pause_ticks = 0;
    Cell target{};  ///< where it last saw the mouse, or bait

    static Traits traits(const Body& /*body*/) { return {}; }

    static Direction first_facing(Cell cell, const Environment& world) {
        for (const Direction direction : kDirections) {
            if (can_enter(cell + direction, world)) return direction;
        }
        return Direction::down;
    }

    /// Burrows, and even open doors, are too small for it.
    static bool can_enter(Cell cell, const Environment& world) {
        const Tile tile = world.tile_at(cell);
        if (world.stage->has_step_rules &&
            (world.has_sack(cell) || (is_barrier(tile) && !is_barrier_open(world, cell, tile))))
            return false;
        return !is_burrow(tile) && info(tile).shape == engine::Shape::open && !has_solid_in(cell, world);
    }

    /// How many tiles ahead of it the cat can see.
    static int sight(const Body& body, const Environment& world) {
        int tiles = 0;
        for (Cell cell = body.cell() + body.facing;
             tiles < rules::kCatSight && (can_enter(cell, world) || world.tile_at(cell) == Tile::ditch);
             cell = cell + body.facing)
            ++tiles;
        return tiles;
    }

    bool is_alert() const { return mood == Mood::startled || mood == Mood::chasing; }

    Fate step(Body& body, Environment& world, Events& events) {
        if (mood != Mood::eating && !follows_bait(body, world, events)) look(body, world, events);
        if (pause_ticks > 0) {
            if (--pause_ticks == 0) mood = mood == Mood::startled ? Mood::chasing : Mood::calm;
        } else if (!body.is_centred() || sets_off(body, world)) {
            glide(body, mood == Mood::chasing ? rules::kCatChaseSpeed : rules::kCatWalkSpeed, world);
        }
        return Fate::stays;
    }

    friend bool operator==(const Cat&, const Cat&) = default;

private:
    /// It likes bait better than the mouse.
    bool follows_bait(const Body& body, Environment& world, Events& events) {
        Places& baits = world.pieces.baits;
        if (mood == Mood::lured && !baits.contains(target)) mood = Mood::calm;
        if (baits.all().empty()) return false;
        Cell cell = body.cell();
        for (int tiles = sight(body, world); mood != Mood::lured && tiles > 0; --tiles) {
            cell = cell + body.facing;
            if (!can_enter(cell, world)) break;
            if (!baits.contains(cell)) continue;
            mood = Mood::lured;
            pause_ticks = 0;
            target = cell;
        }
        if (mood != Mood::lured || body.box != engine::box_of(target)) return mood == Mood::lured;
        baits.remove(target);
        mood = Mood::eating;
        pause_ticks = rules::kCatEatingTicks;
        events.emplace_back(Event::Kind::ate_bait, target);
        return true;
    }

    void look(const Body& body, const Environment& world, Events& events) {
        const Cell apart = world.mouse.cell() - body.cell();
        const Cell ahead = offset(body.facing);
        const int distance = (apart.x * ahead.x) + (apart.y * ahead.y);
        if (distance <= 0 || apart != Cell{ahead.x * distance, ahead.y * distance} || distance > sight(body, world))
            return;
        target = world.mouse.cell();
        if (is_alert()) return;
        mood = Mood::startled;
        pause_ticks = rules::kCatPauseTicks;
        events.emplace_back(Event::Kind::cat_startled, body.box.centre());
    }

    bool sets_off(Body& body, const Environment& world) {
        const bool is_cut_off = world.stage->has_step_rules && !can_enter(body.cell() + body.facing, world);
        if ((mood == Mood::chasing && body.cell() == target) ||
            (is_cut_off && (mood == Mood::chasing || mood == Mood::lured))) {
            mood = Mood::puzzled;
            pause_ticks = rules::kCatPauseTicks;
            return false;
        }
        if (can_enter(body.cell() + body.facing, world)) return true;
        if (!can_enter(body.cell() + opposite(body.facing), world)) return false;
        body.facing = opposite(body.facing);
        return true;
    }
};

}  // namespace granary
