#pragma once

#include <vector>

#include "engine/core/sprite_list.hpp"
#include "game/level/stage.hpp"
#include "game/world/events.hpp"
#include "game/world/steering.hpp"

namespace granary {

/// Anything that moves.
struct Actor {
    engine::Box box;
    Direction facing = Direction::down;

    Cell cell() const { return engine::cell_at(box.centre()); }
    bool is_centred() const { return box == engine::box_of(cell()); }

    friend bool operator==(const Actor&, const Actor&) = default;
};

enum class Outcome : std::uint8_t { unfinished, won, timeout };

constexpr auto keywords(Outcome /*kind*/) { return std::to_array<std::string_view>({"unfinished", "won", "timeout"}); }

/// One moment of an attempt. It shares its stage and owns only what changes, so it is cheap to copy.
struct World {
    explicit World(SharedStage played);

    SharedStage stage;
    engine::SpriteList<Actor> actors;
    engine::Handle mouse_handle;
    Steering steering;
    std::vector<bool> taken;  ///< one for each of the stage's pick-ups
    int grain = 0;
    int ticks = 0;  ///< since the first input
    int ticks_left = 0;
    Outcome outcome = Outcome::unfinished;

    const Actor& mouse() const { return *actors.find(mouse_handle); }
    bool has_started() const { return ticks > 0; }

    /// What lies there now: road where the mouse began, and where a pick-up was taken.
    Tile tile_at(Cell cell) const;

    friend bool operator==(const World&, const World&) = default;
};

/// Advances the world by one tick. It stands still before the first input and after the end.
Events step(World& world, Input input);

}  // namespace granary
