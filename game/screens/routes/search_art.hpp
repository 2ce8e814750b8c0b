#pragma once

#include "game/files/strings.hpp"
#include "game/solver/routes/stepped_search.hpp"
#include "game/view/palette.hpp"

// How a search looks. Each mark has a shape or a number as well as a colour.
namespace granary {

/// On the maze. The canvas is in pixels.
void draw_search(const Canvas& pixels, const Camera& camera, const Area& whole, SearchKind kind,
                 const SteppedSearch& search);
/// The stack or the queue, and what the marks mean.
void draw_agenda(const Canvas& canvas, Rect room, SearchKind kind, const SteppedSearch& search, const Strings& strings);

}  // namespace granary
