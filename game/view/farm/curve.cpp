#include "game/view/farm/curve.hpp"

namespace granary {

Curve curve_between(Point before, Point from, Point to, Point after) {
    constexpr double spacing = 14;
    constexpr int most_steps = 60;
    constexpr double thirds = 3;
    const double length = distance(from, to);
    // Tangents as long as this stretch, so that a short one beside a long one makes no loop.
    const auto handle = [length](Point a, Point b) {
        return (b - a) * (length / thirds / std::max(1.0, distance(a, b)));
    };
    const Point first = from + handle(before, to);
    const Point second = to - handle(from, after);
    const int steps = std::clamp(static_cast<int>(length / spacing), 1, most_steps);
    Curve curve;
    for (int step = 0; step <= steps; ++step) {
        const double gone = 1.0 * step / steps;
        const double left = 1 - gone;
        curve.push_back((from * (left * left * left)) + (first * (thirds * left * left * gone)) +
                        (second * (thirds * left * gone * gone)) + (to * (gone * gone * gone)));
    }
    return curve;
}

Curve curve_through(std::span<const Point> points, bool is_closed) {
    const std::ptrdiff_t count = std::ssize(points);
    const auto at = [&](std::ptrdiff_t index) {
        return points[static_cast<std::size_t>(is_closed ? (index + count) % count
                                                         : std::clamp<std::ptrdiff_t>(index, 0, count - 1))];
    };
    Curve curve{points.front()};
    for (std::ptrdiff_t index = 0; index < (is_closed ? count : count - 1); ++index) {
        const Curve stretch = curve_between(at(index - 1), at(index), at(index + 1), at(index + 2));
        curve.insert(curve.end(), stretch.begin() + 1, stretch.end());
    }
    return curve;
}

double distance(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

double length_of(const Curve& curve) {
    double length = 0;
    for (std::size_t i = 1; i < curve.size(); ++i) length += distance(curve[i - 1], curve[i]);
    return length;
}

Point point_along(const Curve& curve, double length) {
    for (std::size_t i = 1; i < curve.size(); ++i) {
        const double step = distance(curve[i - 1], curve[i]);
        if (length < step) return curve[i - 1] + ((curve[i] - curve[i - 1]) * (length / step));
        length -= step;
    }
    return curve.back();
}

Rect bounds_of(const Curve& curve) {
    Point least = curve.front();
    Point most = least;
    for (const Point point : curve) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

bool encloses(const Curve& outline, Point point) {
    bool is_inside = false;
    for (std::size_t i = 1; i < outline.size(); ++i) {
        const Point a = outline[i - 1];
        const Point b = outline[i];
        if ((a.y > point.y) != (b.y > point.y) && point.x < a.x + ((b.x - a.x) * (point.y - a.y) / (b.y - a.y)))
            is_inside = !is_inside;
    }
    return is_inside;
}

bool touches(const Curve& curve, const Rect& rect) {
    return std::any_of(curve.begin(), curve.end(), [&rect](Point point) { return rect.contains(point); });
}

}  // namespace granary
