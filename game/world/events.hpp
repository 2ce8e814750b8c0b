#pragma once

#include <cstdint>
#include <vector>

#include "game/level/grid.hpp"

namespace granary {

/// Something that happened during a tick, for the screen and the speakers to present.
struct Event {
    enum class Kind : std::uint8_t { arrived, took_grain, won, timed_out };

    Kind kind;
    Cell cell;

    friend bool operator==(const Event&, const Event&) = default;
};

using Events = std::vector<Event>;

}  // namespace granary
