#include "game/screens/play/defeat.hpp"

#include "game/world/maze/maze.hpp"
#include "game/world/side/motion.hpp"
#include "game/world/side/side.hpp"

namespace granary {

std::string ending_word(const World& end) {
    if (end.outcome != Outcome::caught) return keyword(end.outcome);
    if (end.stage->view == View::maze)
        return is_in_shut_trap(end) && end.pieces.tom_target != end.last_centre ? "snapped" : "caught";
    if (has_fallen_out(end.mouse, end)) return "fell";
    bool is_with_tom = false;
    end.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        is_with_tom = is_with_tom || (actor.is<Tom>() && overlap(actor.box, end.mouse.box));
    });
    return is_on_spikes(end) ? "spiked" : is_with_tom ? "caught" : "hurt";
}

}  // namespace granary
