#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>

namespace engine {

/// A fixed-point length in 1/3840 of a tile, so that a tile divides evenly into 8, 10, 12, 16, 20 or 24 ticks.
using Fixed = std::int32_t;
inline constexpr Fixed kTile = 3840;

/// Rounds towards minus infinity. The divisor is positive.
template <class Int>
constexpr Int floor_div(Int dividend, Int divisor) {
    return (dividend / divisor) - (dividend % divisor < 0 ? 1 : 0);
}

template <class Int>
constexpr Int ceil_div(Int dividend, Int divisor) {
    return -floor_div<Int>(-dividend, divisor);
}

/// An exact ratio with a positive denominator.
struct Fraction {
    std::int64_t numerator = 0;
    std::int64_t denominator = 1;

    friend constexpr std::strong_ordering operator<=>(Fraction a, Fraction b) {
        return a.numerator * b.denominator <=> b.numerator * a.denominator;
    }
    friend constexpr bool operator==(Fraction a, Fraction b) { return std::is_eq(a <=> b); }
};

/// A position or a displacement; y grows downwards.
struct Vec {
    Fixed x = 0;
    Fixed y = 0;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
    friend constexpr Vec operator*(Vec a, int factor) { return {a.x * factor, a.y * factor}; }
};

constexpr std::int64_t dot(Vec a, Vec b) { return (std::int64_t{a.x} * b.x) + (std::int64_t{a.y} * b.y); }

/// Across plus down, of a displacement in any whole units.
template <class Displacement>
int grid_length(Displacement apart) {
    return std::abs(apart.x) + std::abs(apart.y);
}

struct Box {
    Vec corner;  ///< top left
    Vec size;

    constexpr Fixed left() const { return corner.x; }
    constexpr Fixed top() const { return corner.y; }
    constexpr Fixed right() const { return corner.x + size.x; }
    constexpr Fixed bottom() const { return corner.y + size.y; }
    constexpr Vec centre() const { return {corner.x + (size.x / 2), corner.y + (size.y / 2)}; }
    constexpr Box moved(Vec by) const { return {corner + by, size}; }

    friend constexpr bool operator==(const Box&, const Box&) = default;
};

/// Boxes that only touch do not overlap.
constexpr bool overlap(const Box& a, const Box& b) {
    return a.left() < b.right() && b.left() < a.right() && a.top() < b.bottom() && b.top() < a.bottom();
}

struct Segment {
    Vec from;
    Vec to;
};

/// A tile's place in a map, or an offset in tiles.
struct Cell {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.x - b.x, a.y - b.y}; }
};

/// A rectangle of cells, both corners included.
struct Area {
    Cell first;
    Cell last;

    static constexpr Area between(Cell a, Cell b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    constexpr int width() const { return last.x - first.x + 1; }
    constexpr int height() const { return last.y - first.y + 1; }
    constexpr bool contains(Cell cell) const {
        return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
    }
    constexpr Cell nearest(Cell cell) const {
        return {std::clamp(cell.x, first.x, last.x), std::clamp(cell.y, first.y, last.y)};
    }
    /// The part inside `other`; it has no cells where the two don't meet.
    constexpr Area within(const Area& other) const {
        return {{std::max(first.x, other.first.x), std::max(first.y, other.first.y)},
                {std::min(last.x, other.last.x), std::min(last.y, other.last.y)}};
    }
    /// Row by row, from the top left.
    template <class Visit>
    constexpr void each(const Visit& visit) const {
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
        }
    }

    friend constexpr bool operator==(const Area&, const Area&) = default;
};

constexpr Cell cell_at(Vec point) { return {floor_div(point.x, kTile), floor_div(point.y, kTile)}; }
constexpr Box box_of(Cell cell) { return {{cell.x * kTile, cell.y * kTile}, {kTile, kTile}}; }
constexpr Area cells_under(const Box& box) {
    return {cell_at(box.corner), cell_at({box.right() - 1, box.bottom() - 1})};
}

/// Clockwise from the right, the order in which searches try them.
enum class Direction : std::uint8_t { right, down, left, up };
inline constexpr std::array kDirections{Direction::right, Direction::down, Direction::left, Direction::up};

constexpr Direction opposite(Direction direction) { return static_cast<Direction>(static_cast<int>(direction) ^ 2); }
/// By so many quarter turns clockwise.
constexpr Direction turned(Direction direction, int quarters) {
    return static_cast<Direction>((static_cast<int>(direction) + quarters) & 3);
}
constexpr Cell offset(Direction direction) {
    constexpr std::array<Cell, 4> offsets{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return offsets[static_cast<std::size_t>(direction)];
}
constexpr Cell operator+(Cell cell, Direction direction) { return cell + offset(direction); }

}  // namespace engine
