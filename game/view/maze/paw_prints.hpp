#pragma once

#include <deque>

#include "game/view/palette.hpp"
#include "game/world/environment.hpp"

namespace granary {

/// What the mouse leaves in the snow of a maze. The oldest fade.
class PawPrints {
public:
    /// Once a tick.
    void follow(const Environment& world);
    /// The canvas is in pixels.
    void draw(const Canvas& canvas, const Camera& camera) const;

private:
    struct Print {
        Point place;
        Direction heading;
        int tick;
    };

    std::deque<Print> prints_;
};

}  // namespace granary
