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

enum class Edge : bool { top, bottom };

/// A sentence or two on the same dark strip, wrapped, at that edge of the room.
void draw_hint_lines(const Canvas& canvas, std::string_view text, Rect room, Edge edge);

/// What a key's cap adds to the width of a button.
double room_for_keycap(const Canvas& canvas, std::string_view key);

/// From one row of hints to the next.
inline constexpr double kKeyHintsPitch = 42;
/// For a row along the bottom of the window.
inline Point bottom_hints_anchor(const Canvas& canvas) {
    return {canvas.bounds().centre().x, canvas.bounds().h - (kKeyHintsPitch / 2) - 1};
}

}  // namespace granary
