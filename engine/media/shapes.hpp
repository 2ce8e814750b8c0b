#pragma once

#include <algorithm>
#include <cstdint>

// Places and colours on the screen. Unlike the rules, drawing may use floating point.
namespace engine {

struct Point {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, double factor) { return {a.x * factor, a.y * factor}; }
};

/// Layout is done by cutting pieces off a rectangle.
struct Rect {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    static constexpr Rect around(Point centre, double width, double height) {
        return {centre.x - (width / 2), centre.y - (height / 2), width, height};
    }

    constexpr double right() const { return x + w; }
    constexpr double bottom() const { return y + h; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + (w / 2), y + (h / 2)}; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

    constexpr Rect inset(double across, double down) const {
        return {x + across, y + down, w - (2 * across), h - (2 * down)};
    }
    constexpr Rect inset(double by) const { return inset(by, by); }
    constexpr Rect inset(Point by) const { return inset(by.x, by.y); }
    constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
    constexpr Rect scaled(double factor) const { return {x * factor, y * factor, w * factor, h * factor}; }
    constexpr Rect centred(double width, double height) const { return around(centre(), width, height); }
    constexpr Rect centred(Point size) const { return centred(size.x, size.y); }

    /// The largest rectangle of that shape in the middle of this one.
    constexpr Rect fitted(double width, double height) const {
        const double factor = std::min(w / width, h / height);
        return centred(width * factor, height * factor);
    }

    /// Each removes a strip and a gap from this rectangle, and returns the strip.
    constexpr Rect cut_top(double height, double gap = 0) {
        const Rect strip{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return strip;
    }
    constexpr Rect cut_bottom(double height, double gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }
    constexpr Rect cut_left(double width, double gap = 0) {
        const Rect strip{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return strip;
    }
    constexpr Rect cut_right(double width, double gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }

    /// One of `count` equal columns.
    constexpr Rect column(int index, int count, double gap) const {
        const double width = (w - (gap * (count - 1))) / count;
        return {x + (index * (width + gap)), y, width, h};
    }

    friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

constexpr bool overlap(const Rect& a, const Rect& b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

struct Colour {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    static constexpr Colour hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    constexpr Colour faded(double opacity) const {
        return {r, g, b, static_cast<std::uint8_t>(a * std::clamp(opacity, 0.0, 1.0))};
    }
    constexpr Colour mixed(Colour other, double share) const {
        const auto mix = [share](int from, int to) { return static_cast<std::uint8_t>(from + ((to - from) * share)); };
        return {mix(r, other.r), mix(g, other.g), mix(b, other.b), mix(a, other.a)};
    }
    /// As if seen through glass of the other colour.
    constexpr Colour times(Colour other) const {
        const auto product = [](int own, int by) { return static_cast<std::uint8_t>((own * (by + (by >> 7))) >> 8); };
        return {product(r, other.r), product(g, other.g), product(b, other.b), product(a, other.a)};
    }
    constexpr std::uint32_t argb() const {
        return (std::uint32_t{a} << 24U) | (std::uint32_t{r} << 16U) | (std::uint32_t{g} << 8U) | b;
    }
};

}  // namespace engine
