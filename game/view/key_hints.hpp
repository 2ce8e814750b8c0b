#pragma once

#include <string>
#include <vector>

#include "game/view/palette.hpp"

namespace granary {

struct KeyHint {
    std::string key;
    std::string action;
};

/// Returns its width.
double draw_keycap(const Canvas& canvas, std::string_view key, Point anchor, Align align = Align::left);

double width_of(const Canvas& canvas, const std::vector<KeyHint>& hints);

/// A row of keys and what they do, on a dark strip. In a narrow window the first gives way.
void draw_key_hints(const Canvas& canvas, const std::vector<KeyHint>& hints, Point anchor, Align align = Align::centre);

}  // namespace granary
