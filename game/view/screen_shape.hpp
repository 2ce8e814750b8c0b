#pragma once

#include "engine/media/canvas.hpp"
#include "game/view/metrics.hpp"

namespace granary {

/// Which of their layouts the screens use. The last two are a phone's, with fewer and larger controls.
enum class ScreenShape : std::uint8_t { roomy, sideways, upright };

/// 44 points on a usual phone.
inline constexpr double kTouchTarget = 56;

/// Pixels to a layout unit, so that the window is at least kLeastScreen of them.
double layout_scale(const Rect& pixels);
/// The same, but a window in which that would make text too small gets a phone's fewer units.
double layout_scale(const Rect& pixels, double pixels_per_point);

ScreenShape shape_of(const Canvas& canvas);

}  // namespace granary
