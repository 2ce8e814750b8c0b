#pragma once

#include <chrono>

#include "game/view/palette.hpp"

namespace granary {

/// A slanted curtain that sweeps off a new screen, which can be used meanwhile.
class Wipe {
public:
    void start() { share_ = 0; }
    bool is_moving() const { return share_ < 1; }
    void advance(std::chrono::duration<double> elapsed);
    void draw(const Canvas& canvas) const;

private:
    double share_ = 1;
};

}  // namespace granary
