#pragma once

#include <span>
#include <vector>

#include "game/view/palette.hpp"

namespace granary {

/// Points that lie close enough together to look smooth when they are joined.
using Curve = std::vector<Point>;

/// A Catmull-Rom spline from `from` to `to`, which comes from `before` and goes on to `after`. It has both ends.
Curve curve_between(Point before, Point from, Point to, Point after);
/// The same through all the points and, if it `is_closed`, back to the first.
Curve curve_through(std::span<const Point> points, bool is_closed);

double distance(Point a, Point b);
double length_of(const Curve& curve);
/// So far from its start, or at its end.
Point point_along(const Curve& curve, double length);
Rect bounds_of(const Curve& curve);
bool encloses(const Curve& outline, Point point);
/// Whether one of its points lies in the rectangle.
bool touches(const Curve& curve, const Rect& rect);

}  // namespace granary
