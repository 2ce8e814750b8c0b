#pragma once

#include <vector>

#include "game/level/grid.hpp"

namespace granary {

/// Something that happened during a tick, for the screen and the speakers to present.
struct Event {
    enum class Kind : std::uint8_t {
        arrived,
        took_grain,
        took_clock,
        took_key,
        won,
        timed_out,
        caught,
        passed_door,
        burrowed,
        cat_startled,
        jumped,
        landed,
        bumped,
        broke_crate,
        grew,
        shrank,
        stomped,
        kicked,
        threw,
        exploded,
        beat_creature,
        reached_checkpoint,
        came_back,
        pushed,
        slid,
        stored_sack,
        filled_ditch,
        broke_board,
        pulled_lever,
        moved_gate,
        found_passage,
        took_bait,
        dropped_bait,
        ate_bait,
        tom_stepped,
        bounced,
        cracked_board,
        dropped_board,
        clung,
        left_burrow,
        opened_box,
        tom_crouched,
        tom_pounced,
    };

    Event(Kind happened, engine::Vec where) : kind(happened), place(where) {}
    Event(Kind happened, Cell where) : Event(happened, engine::box_of(where).centre()) {}

    Cell cell() const { return engine::cell_at(place); }

    Kind kind;
    engine::Vec place;

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

}  // namespace granary
