#pragma once

#include <optional>

#include "game/level/places.hpp"
#include "game/world/body.hpp"

namespace granary {

/// What a world has under the step rules, and its hurdles. Whatever is on its way to a tile already counts as there.
struct Pieces {
    /// The part of a move that is under way.
    enum class Turn : std::uint8_t {
        rest,
        free_step,  ///< which can be turned back
        step,
        push,
        slide,
        sack_slide,
        tom,
    };

    Turn turn = Turn::rest;
    Cell mouse_target;
    Places sacks;
    Places baits;
    Places cats;            ///< every tile that one touches
    Places hurdles_in_use;  ///< from the side: those that something is in
    Body pushed_sack;       ///< during a push and its slide
    Cell sack_target;
    Body tom;
    std::optional<Cell> tom_target;  ///< nothing in a level without him
    int tom_steps_left = 0;
    int stored = 0;
    int moves = 0;
    bool are_hurdles_swapped = false;
    bool carries_bait = false;
    bool was_dropping = false;

    bool is_sack_moving_to(Cell cell) const {
        return (turn == Turn::push || turn == Turn::sack_slide) && cell == sack_target;
    }

    friend bool operator==(const Pieces&, const Pieces&) = default;
};

}  // namespace granary
