#pragma once

#include <span>

#include "game/level/grid.hpp"
#include "game/view/palette.hpp"
#include "game/world/way.hpp"

namespace granary {

struct LineLook {
    Colour colour;
    bool dotted = false;  ///< so that two lines differ in more than colour
    double shift = 0;     ///< in tiles, down and to the right, to run beside another line
};

inline constexpr LineLook kShortestLine{palette::kRiver, false, -0.15};
inline constexpr LineLook kRunLine{palette::kBarn, true, 0.15};

/// Joins the centres of neighbouring cells, within the camera's viewport. The canvas is in pixels.
void draw_route_line(const Canvas& canvas, const Camera& camera, std::span<const Cell> cells, const LineLook& look);

/// As a line through a maze, or as dots through the air.
void draw_way(const Canvas& canvas, const Camera& camera, const Way& way, const LineLook& look);

/// A sample of the line, and what it stands for. The canvas is in layout units.
void draw_line_legend(const Canvas& canvas, Rect rect, const LineLook& look, std::string_view label);

}  // namespace granary
