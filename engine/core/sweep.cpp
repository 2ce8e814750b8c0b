#include "engine/core/sweep.hpp"

#include <numeric>

namespace engine {
namespace {

/// What a shape covers along one axis.
struct Extent {
    std::int64_t low;
    std::int64_t high;
};

Extent extent_of(const Box& box, Vec axis) {
    const std::int64_t corner = dot(box.corner, axis);
    const std::int64_t across = std::int64_t{box.size.x} * axis.x;
    const std::int64_t down = std::int64_t{box.size.y} * axis.y;
    return {corner + std::min<std::int64_t>(across, 0) + std::min<std::int64_t>(down, 0),
            corner + std::max<std::int64_t>(across, 0) + std::max<std::int64_t>(down, 0)};
}

/// Convex shapes overlap exactly while they overlap on every separating axis. This narrows that time, axis by axis.
class Meeting {
public:
    Meeting(const Box& box, Vec move) : box_(box), move_(move) {}

    Meeting& narrow(Vec axis, Extent obstacle) {
        const Extent own = extent_of(box_, axis);
        const std::int64_t speed = dot(move_, axis);
        const std::int64_t gap_ahead = obstacle.low - own.high;
        const std::int64_t gap_behind = own.low - obstacle.high;
        if (speed > 0) {
            during({gap_ahead, speed}, {-gap_behind, speed}, -axis);
        } else if (speed < 0) {
            during({gap_behind, -speed}, {-gap_ahead, -speed}, axis);
        } else if (gap_ahead >= 0 || gap_behind >= 0) {
            apart_ = true;
        }
        return *this;
    }

    /// Vertical first, so that an exact corner hit lands on the obstacle.
    Meeting& narrow(const Box& obstacle) {
        return narrow({0, 1}, {obstacle.top(), obstacle.bottom()}).narrow({1, 0}, {obstacle.left(), obstacle.right()});
    }

    /// The diagonal first, so that a box at a slope's foot goes up it.
    Meeting& narrow(Cell cell, Shape shape) {
        const Box tile = box_of(cell);
        if (shape == Shape::solid) return narrow(tile);
        const Vec into_slope{shape == Shape::rising ? 1 : -1, 1};
        return narrow(into_slope, {dot(tile.centre(), into_slope), extent_of(tile, into_slope).high}).narrow(tile);
    }

    bool apart() const { return apart_; }

    std::optional<Contact> contact() const {
        if (apart_ || entry_.time < Fraction{0, 1} || entry_.time >= exit_) return std::nullopt;
        return entry_;
    }

private:
    void during(Fraction from, Fraction until, Vec normal) {
        if (from > entry_.time) {
            entry_ = {from, normal};
        } else if (from == entry_.time && (entry_.normal.x == 0 || entry_.normal.y == 0)) {
            entry_.corner = true;
        }
        exit_ = std::min(exit_, until);
    }

    Box box_;
    Vec move_;
    Contact entry_{{-1, 1}, {}};
    Fraction exit_{1, 1};
    bool apart_ = false;
};

}  // namespace

bool comes_first(const Contact& a, const Contact& b) {
    return a.time == b.time ? !a.corner && b.corner : a.time < b.time;
}

std::optional<Contact> sweep(const Box& box, Vec move, const Box& obstacle, Vec obstacle_move) {
    return Meeting(box, move - obstacle_move).narrow(obstacle).contact();
}

std::optional<Contact> sweep(const Box& box, Vec move, const Segment& obstacle) {
    const Vec along = obstacle.to - obstacle.from;
    Meeting meeting(box, move);
    if (along.x != 0 && along.y != 0) {
        const Fixed divisor = std::gcd(along.x, along.y);
        const Vec normal{along.y / divisor, -along.x / divisor};
        meeting.narrow(normal, {dot(obstacle.from, normal), dot(obstacle.from, normal)});
    }
    const Vec corner{std::min(obstacle.from.x, obstacle.to.x), std::min(obstacle.from.y, obstacle.to.y)};
    return meeting.narrow(Box{corner, {std::abs(along.x), std::abs(along.y)}}).contact();
}

std::optional<Contact> sweep(const Box& box, Vec move, Cell cell, Shape shape) {
    if (shape == Shape::open) return std::nullopt;
    if (shape != Shape::platform) return Meeting(box, move).narrow(cell, shape).contact();

    const Vec corner = box_of(cell).corner;
    const auto contact = sweep(box, move, Segment{corner, corner + Vec{kTile, 0}});
    return contact && contact->normal == Vec{0, -1} ? contact : std::nullopt;
}

bool overlap(const Box& box, Cell cell, Shape shape) {
    return shape != Shape::open && shape != Shape::platform && !Meeting(box, {}).narrow(cell, shape).apart();
}

Vec along_surface(Vec move, Vec normal) {
    const Vec tangent{-normal.y, normal.x};
    return tangent * static_cast<int>(dot(move, tangent) / dot(tangent, tangent));
}

}  // namespace engine
