#pragma once

#include "game/view/farm/farm_plan.hpp"

namespace granary {

/// That part of the map's grass, fields, rivers, cliffs and roads, at so many pixels to the unit. It is opaque.
Image farm_ground(const FarmPlan& plan, const SDL_Rect& pixels, double scale);

}  // namespace granary
