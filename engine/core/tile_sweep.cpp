#include "engine/core/tile_sweep.hpp"

namespace engine {
namespace {

/// The whole numbers on either side of `length` x `time`, nearest first.
std::array<Fixed, 2> either_side(Fixed length, Fraction time) {
    if (length == 0) return {};
    const std::int64_t scaled = length * time.numerator;
    const auto below = static_cast<Fixed>(floor_div(scaled, time.denominator));
    const auto above = static_cast<Fixed>(ceil_div(scaled, time.denominator));
    if (2 * (scaled - (below * time.denominator)) < time.denominator) return {below, above};
    return {above, below};
}

}  // namespace

Area cells_swept_in_row(const Box& box, Vec move, int row) {
    Fixed shift_in = 0;
    Fixed shift_out = move.x;
    if (move.y != 0) {
        const auto shift_after = [move](Fixed drop) {
            const Fixed made = std::clamp(drop, std::min(move.y, 0), std::max(move.y, 0));
            return static_cast<Fixed>(std::int64_t{move.x} * made / move.y);
        };
        shift_in = shift_after((row * kTile) - box.bottom());
        shift_out = shift_after(((row + 1) * kTile) - box.top());
    }
    // One unit wider on each side, for the rounding above.
    return {{floor_div(box.left() + std::min(shift_in, shift_out) - 1, kTile), row},
            {floor_div(box.right() + std::max(shift_in, shift_out), kTile), row}};
}

std::array<Vec, 4> roundings(Vec move, Fraction time) {
    const auto x = either_side(move.x, time);
    const auto y = either_side(move.y, time);
    return {{{x[0], y[0]}, {x[0], y[1]}, {x[1], y[0]}, {x[1], y[1]}}};
}

}  // namespace engine
