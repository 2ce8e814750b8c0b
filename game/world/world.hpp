#pragma once

#include <vector>

#include "engine/core/sprite_list.hpp"
#include "game/level/recording.hpp"
#include "game/level/rules.hpp"
#include "game/level/stage.hpp"
#include "game/world/actor.hpp"
#include "game/world/events.hpp"
#include "game/world/maze/steering.hpp"

namespace granary {

enum class Outcome : std::uint8_t { unfinished, won, timeout, caught };

constexpr auto keywords(Outcome /*kind*/) {
    return std::to_array<std::string_view>({"unfinished", "won", "timeout", "caught"});
}

enum class Power : std::uint8_t { small, big, fire };

/// What the mouse has only in a side level. The numbers count ticks down.
struct Runner {
    Input held;
    Power power = Power::small;
    bool is_climbing = false;
    int ledge_grace = 0;
    int jump_wish = 0;
    int shield = 0;
    int coming_back = 0;  ///< while caught, on the way to the checkpoint
    std::optional<Cell> checkpoint;

    friend bool operator==(const Runner&, const Runner&) = default;
};

/// One moment of an attempt. It shares its stage and owns only what changes, so it is cheap to copy.
struct World {
    explicit World(SharedStage played);

    SharedStage stage;
    Actor mouse;
    Steering steering;
    Runner runner;
    engine::SpriteList<Actor> actors;  ///< the creatures that are awake, shells and embers
    std::vector<bool> spent;           ///< one for each of the stage's spendable tiles
    Cell last_centre;                  ///< in a maze, of the tile that the mouse last stood on
    Keys keys = 0;
    int sleepers = 0;
    int grain = 0;
    int beaten = 0;
    int ticks = 0;  ///< since the first input
    int ticks_left = 0;
    Outcome outcome = Outcome::unfinished;

    bool has_started() const { return ticks > 0; }
    bool is_spent(Cell cell) const { return spent[stage->spendable_at(cell)]; }
    void spend(Cell cell) { spent[stage->spendable_at(cell)] = true; }

    /// What lies there now: road where the mouse began, and where a tile is gone. An emptied box and an open door stay.
    Tile tile_at(Cell cell) const {
        const Tile tile = tile_in(stage->map, stage->view, cell);
        if (tile == Tile::road || tile == Tile::wall || tile == Tile::grain_box) return tile;
        return tile == Tile::mouse || (info(tile).role != Role::fixed && is_spent(cell)) ? Tile::road : tile;
    }

    engine::Shape shape_at(Cell cell) const {
        const Tile tile = tile_at(cell);
        return (key_needed_by(tile) & keys) != 0 ? engine::Shape::open : info(tile).shape;
    }

    friend bool operator==(const World&, const World&) = default;
};

/// Advances the world by one tick. It stands still before the first input and after the end.
Events step(World& world, Input input);

}  // namespace granary
