#pragma once

#include <string>
#include <vector>

#include "engine/media/canvas.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// Short news that shows over any screen for a few seconds, and needs no answer.
class Toasts {
public:
    void show(std::string text);
    /// The player has moved on, so they get out of the way soon.
    void hurry();
    void tick();
    void draw(const Canvas& canvas) const;
    bool empty() const { return toasts_.empty(); }
    /// The newest, or nothing.
    std::string latest() const { return empty() ? "" : toasts_.back().text; }
    std::vector<std::string> texts() const;

private:
    struct Toast {
        std::string text;
        int ticks_left;
    };
    std::vector<Toast> toasts_;
};

}  // namespace granary
