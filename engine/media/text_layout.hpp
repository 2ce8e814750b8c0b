#pragma once

#include <string>
#include <vector>

#include "engine/media/canvas.hpp"

namespace engine {

/// Draws one line in `rect`: larger where the player asks and there is room, a little smaller if it is too wide, and
/// then cut short with an ellipsis.
void draw_fitted(const Canvas& canvas, std::string_view line, const Rect& rect, TextStyle style);

struct Label {
    std::string line;
    Rect rect;
};
/// As `draw_fitted`, but they grow only as far as all of them can.
void draw_fitted_alike(const Canvas& canvas, const std::vector<Label>& labels, const TextStyle& style);

/// Breaks at spaces and between Chinese words, but never before closing punctuation. Stops at `most_lines`, and parts
/// a Chinese word sooner than run over.
std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, double width, const TextStyle& style,
                              std::size_t most_lines);

inline double line_height(const TextStyle& style) { return style.size * 1.3; }

/// Draws as many lines as fit in `rect`, from its top, sized as `draw_fitted` would. Returns the height used.
double draw_wrapped(const Canvas& canvas, std::string_view text, const Rect& rect, const TextStyle& style);

}  // namespace engine
