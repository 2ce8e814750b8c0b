#pragma once

#include "game/world/actors/kind.hpp"
#include "game/world/maze/glide.hpp"

namespace granary {

/// Walks to and fro in a maze. It sees only straight ahead, so even a chase never takes it off its line.
struct Cat : ActorKind {
    enum class Mood : std::uint8_t { calm, startled, chasing, puzzled };

    static constexpr Tile kSpawnTile = Tile::cat;
    static constexpr Vec kSize{kTile, kTile};

    Mood mood = Mood::calm;
    int pause_ticks = 0;
    Cell target{};  ///< where it last saw the mouse

    static Traits traits(const Body& /*body*/) { return {}; }

    static Direction first_facing(Cell cell, const Environment& world) {
        for (const Direction direction : kDirections) {
            if (can_enter(cell + direction, world)) return direction;
        }
        return Direction::down;
    }

    /// How many tiles ahead of it the cat can see.
    static int sight(const Body& body, const Environment& world) {
        int tiles = 0;
        for (Cell cell = body.cell() + body.facing; tiles < rules::kCatSight && can_enter(cell, world);
             cell = cell + body.facing)
            ++tiles;
        return tiles;
    }

    bool is_alert() const { return mood == Mood::startled || mood == Mood::chasing; }

    Fate step(Body& body, const Environment& world, Events& events) {
        look(body, world, events);
        if (pause_ticks > 0) {
            if (--pause_ticks == 0) mood = mood == Mood::startled ? Mood::chasing : Mood::calm;
        } else if (!body.is_centred() || sets_off(body, world)) {
            glide(body, mood == Mood::chasing ? rules::kCatChaseSpeed : rules::kCatWalkSpeed, world);
        }
        return Fate::stays;
    }

    friend bool operator==(const Cat&, const Cat&) = default;

private:
    /// Burrows, and even open doors, are too small for it.
    static bool can_enter(Cell cell, const Environment& world) {
        const Tile tile = world.tile_at(cell);
        return !is_burrow(tile) && info(tile).shape == engine::Shape::open && !has_solid_in(cell, world);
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
        if (mood == Mood::chasing && body.cell() == target) {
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
