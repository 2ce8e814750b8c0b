#pragma once

#include <optional>
#include <vector>

#include "game/level/recording.hpp"
#include "game/level/rules.hpp"
#include "game/level/stage.hpp"
#include "game/world/body.hpp"
#include "game/world/events.hpp"
#include "game/world/maze/pieces.hpp"
#include "game/world/maze/steering.hpp"
#include "game/world/maze/step_rules.hpp"
#include "game/world/tile_changes.hpp"

namespace granary {

enum class Outcome : std::uint8_t { unfinished, won, timeout, caught };

constexpr auto keywords(Outcome /*kind*/) {
    return std::to_array<std::string_view>({"unfinished", "won", "timeout", "caught"});
}

enum class Power : std::uint8_t { small, big, fire };

/// How the mouse stands to rough timber.
struct Cling {
    bool is_holding = false;
    int side = 0;       ///< of the wall that it was last at: 1 for right and -1 for left
    int grace = 0;      ///< ticks in which it can still leap off that
    int tiredness = 0;  ///< since it last stood or leapt
    int steered_way = 0;
    int steered_ticks = 0;  ///< in which it goes that way, whatever the keys

    friend bool operator==(const Cling&, const Cling&) = default;
};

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
    int bounce = 0;  ///< after a spring
    int burrowing = 0;
    bool has_burrowed = false;  ///< and has held Down ever since
    Vec lent{};                 ///< the speed of the lift that it last stood on
    Cling cling{};

    /// Neither in a burrow nor on the way back to a checkpoint.
    bool is_about() const { return coming_back == 0 && burrowing == 0; }

    friend bool operator==(const Runner&, const Runner&) = default;
};

/// An actor that stops others, as it stood at the end of the last tick.
struct Solid {
    Box box;
    Vec moved;
    engine::Shape shape;
    bool carries;

    friend bool operator==(const Solid&, const Solid&) = default;
};

/// A world without its actors: all that an actor's rules can see and change.
struct Environment {
    explicit Environment(SharedStage played);

    SharedStage stage;
    Body mouse;
    Steering steering;
    Runner runner;
    Pieces pieces;
    TileChanges changes;
    std::vector<Solid> solids;
    Cell last_centre;  ///< in a maze, of the tile that the mouse last stood on
    Keys keys = 0;
    int grain = 0;
    int beaten = 0;
    int ticks = 0;  ///< since the first input
    int ticks_left = 0;
    Outcome outcome = Outcome::unfinished;

    bool has_started() const { return ticks > 0; }

    /// What lies there now. Where the mouse or a creature began is road, and an open door stays.
    Tile tile_at(Cell cell) const {
        const Tile tile = tile_in(stage->map, stage->view, cell);
        if (tile == Tile::road || tile == Tile::wall) return tile;
        const Role role = info(tile).role;
        if (!can_change(role)) return role != Role::fixed || tile == Tile::mouse ? Tile::road : tile;
        const std::size_t number = stage->changeable_number(cell);
        return changes.is_changed(number) ? changes.changed_to(number) : tile;
    }

    /// To the mouse, and whatever sack lies there.
    engine::Shape shape_at(Cell cell) const {
        if (stage->has_step_rules) return is_open_to_mouse(*this, cell) ? engine::Shape::open : engine::Shape::solid;
        const Tile tile = tile_at(cell);
        if (is_hurdle(tile)) {
            const bool is_open =
                (tile == Tile::hurdle) == pieces.are_hurdles_swapped || pieces.hurdles_in_use.contains(cell);
            return is_open ? engine::Shape::open : engine::Shape::solid;
        }
        return (key_needed_by(tile) & keys) != 0 ? engine::Shape::open : info(tile).shape_in(stage->view);
    }

    // What the step rules ask of a Yard.
    Cell mouse_cell() const { return last_centre; }
    Keys keys_held() const { return keys; }
    int grain_taken() const { return grain; }
    int sacks_stored() const { return pieces.stored; }
    bool are_hurdles_swapped() const { return pieces.are_hurdles_swapped; }
    bool has_sack(Cell cell) const { return pieces.sacks.contains(cell); }
    bool stops_sack(Cell cell) const {
        return pieces.tom_target == cell || pieces.cats.contains(cell) || pieces.baits.contains(cell);
    }
    bool is_stood_on(Cell cell) const {
        return cell == last_centre || cell == pieces.mouse_target || pieces.tom_target == cell || has_sack(cell) ||
               pieces.cats.contains(cell);
    }

    /// In a maze, between two moves.
    bool is_at_rest() const { return pieces.turn == Pieces::Turn::rest && mouse.is_centred(); }

    // These four are for a cell whose tile on the stage's map can change.
    bool is_changed(Cell cell) const { return changes.is_changed(stage->changeable_number(cell)); }
    void change_tile(Cell cell, Tile tile) { changes.change(stage->changeable_number(cell), tile); }
    /// It changes back after so many ticks or, if the mouse is in it then, once the mouse has left.
    void change_tile_for(int duration, Cell cell, Tile tile) {
        changes.change(stage->changeable_number(cell), tile, ticks + duration);
    }
    void restore_tile(Cell cell) { changes.restore(stage->changeable_number(cell)); }

    friend bool operator==(const Environment&, const Environment&) = default;
};

}  // namespace granary
