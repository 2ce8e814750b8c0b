#pragma once

#include <optional>

#include "game/world/world.hpp"

namespace granary {

/// Makes good a turn that comes a little early or late in a maze. It only presses keys, so recordings stay plain.
class ForgivingSteering {
public:
    /// Once a tick, before `step`.
    Input translate(Input keys, const World& world);

private:
    struct Turn {
        Cell at;
        Direction approach;
        Direction wanted;
    };

    static std::optional<Turn> turn_meant(Direction wanted, const World& world);

    Input held_;
    std::optional<Turn> turn_;
};

}  // namespace granary
