#pragma once

#include "game/files/strings.hpp"
#include "game/level/notation.hpp"
#include "game/solver/routes/stepped_search.hpp"
#include "game/view/palette.hpp"

// How a search looks. Each mark has a shape or a number as well as a colour.
namespace granary {

/// On the maze. The canvas is in pixels.
void draw_search(const Canvas& pixels, const Camera& camera, const Area& whole, SearchKind kind,
                 const SteppedSearch& search);
/// The stack or the queue, and what the marks mean.
void draw_agenda(const Canvas& canvas, Rect room, SearchKind kind, const SteppedSearch& search, Notation notation,
                 const Strings& strings);

/// What they need above and beside a map.
inline constexpr double kAxisRoom = 24;
/// The numbers of the columns and rows. The camera is in pixels, and the canvas is not.
void draw_axes(const Canvas& canvas, const Camera& camera, const Area& whole, Notation notation);

}  // namespace granary
