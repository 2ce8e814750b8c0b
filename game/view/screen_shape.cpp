#include "game/view/screen_shape.hpp"

namespace granary {
namespace {

constexpr Point kLeastSideways{1000, 480};
constexpr Point kLeastUpright{480, 860};

double scale_to_hold(Point least, const Rect& pixels) {
    constexpr double smallest = 0.1;
    return std::max(smallest, std::min(pixels.w / least.x, pixels.h / least.y));
}

}  // namespace

double layout_scale(const Rect& pixels) { return scale_to_hold(kLeastScreen, pixels); }

double layout_scale(const Rect& pixels, double pixels_per_point) {
    constexpr double least_readable = 0.62;
    const double roomy = layout_scale(pixels);
    if (roomy >= least_readable * pixels_per_point) return roomy;
    return std::max(roomy, scale_to_hold(pixels.h > pixels.w ? kLeastUpright : kLeastSideways, pixels));
}

ScreenShape shape_of(const Canvas& canvas) {
    const Rect bounds = canvas.bounds();
    if (bounds.w < kLeastScreen.x - 1) return ScreenShape::upright;
    return bounds.h < kLeastScreen.y - 1 ? ScreenShape::sideways : ScreenShape::roomy;
}

}  // namespace granary
