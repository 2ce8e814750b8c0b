#pragma once

#include "game/view/map_art.hpp"

namespace granary {

/// The mouse and the actors of one moment, for a picture of it. The canvas is in pixels.
void draw_still_figures(const Canvas& pixels, const Camera& camera, const World& world);

/// In a maze: the line that each cat walks, and dots on the tiles that it sees at the start.
void draw_patrols(const Canvas& pixels, const Camera& camera, const World& world);

}  // namespace granary
