#pragma once

#include "game/view/palette.hpp"

namespace granary {

/// Fills the canvas with the fields and the granary's hill, behind the menus.
void draw_countryside(const Canvas& canvas, double seconds);

/// The mouse on its way home, and the cat that watches it.
void draw_title_cast(const Canvas& canvas, double seconds);

/// A cheering mouse in a shower of grain.
void draw_celebration(const Canvas& canvas, double seconds);

}  // namespace granary
