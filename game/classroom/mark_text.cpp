#include "game/classroom/mark_text.hpp"

namespace granary {

std::string mark_text(const Mark& mark, Notation notation, const Strings& strings) {
    std::string outcome =
        strings("mark." + keyword(mark.result), {{"count", mark.steps}, {"place", notation.text_of(mark.end)}});
    if (!mark.fault) return outcome;
    const Mark::Fault& fault = *mark.fault;
    const char* const key = !fault.move                           ? "mark.wrong-place"
                            : mark.result == Mark::Result::caught ? "mark.wrong-into-tom"
                                                                  : "mark.wrong-move";
    return outcome + strings("mark.and") +
           strings(key, {{"number", fault.number},
                         {"move", fault.move ? route_text(Moves{*fault.move}) : ""},
                         {"from", notation.text_of(fault.from)},
                         {"to", notation.text_of(fault.to)}});
}

}  // namespace granary
