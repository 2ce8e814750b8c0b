#include "game/screens/play/defeat.hpp"

#include "game/world/maze/maze.hpp"
#include "game/world/side/motion.hpp"

namespace granary {

std::string ending_word(const World& end) {
    if (end.outcome != Outcome::caught) return keyword(end.outcome);
    if (end.stage->view == View::maze) {
        const bool has_snapped = trap_beat(end.ticks) == Beat::shut && end.tile_at(end.mouse.cell()) == Tile::trap;
        return has_snapped && end.pieces.tom_target != end.last_centre ? "snapped" : "caught";
    }
    if (has_fallen_out(end.mouse, end)) return "fell";
    bool is_on_spikes = false;
    engine::cells_under(end.mouse.box).each([&](Cell cell) {
        is_on_spikes = is_on_spikes ||
                       (end.tile_at(cell) == Tile::trap && overlap(end.mouse.box, standing_in(cell, rules::kTrapSize)));
    });
    bool is_with_tom = false;
    end.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        is_with_tom = is_with_tom || (actor.is<Tom>() && overlap(actor.box, end.mouse.box));
    });
    return is_on_spikes ? "spiked" : is_with_tom ? "caught" : "hurt";
}

}  // namespace granary
