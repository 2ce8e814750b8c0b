#pragma once

#include <cstddef>

#include "engine/media/shapes.hpp"

// Hands out the parts of a rectangle one after another.
namespace engine {

/// From the top down.
class Rows {
public:
    constexpr Rows(const Rect& room, double height, double gap) : rest_(room), height_(height), gap_(gap) {}

    /// So many rows that together fill the room.
    static constexpr Rows filling(const Rect& room, std::size_t count, double gap) {
        return {room, ((room.h + gap) / static_cast<double>(count)) - gap, gap};
    }

    /// Of that height, or lower where so many wouldn't fit.
    static constexpr Rows at_most(const Rect& room, std::size_t count, double height, double gap) {
        return {room, std::min(height, filling(room, count, gap).height_), gap};
    }

    constexpr Rect next() { return next(height_); }
    constexpr Rect next(double height) { return rest_.cut_top(height, gap_); }
    constexpr const Rect& rest() const { return rest_; }

private:
    Rect rest_;
    double height_;
    double gap_;
};

/// Equal ones, from the left.
class Columns {
public:
    constexpr Columns(const Rect& room, std::size_t count, double gap)
        : room_(room), count_(static_cast<int>(count)), gap_(gap) {}

    constexpr Rect next() { return room_.column(index_++, count_, gap_); }

private:
    Rect room_;
    int count_;
    double gap_;
    int index_ = 0;
};

/// Row by row, with so many columns in each.
class Grid {
public:
    constexpr Grid(const Rows& rows, int columns, double gap) : rows_(rows), columns_(columns), gap_(gap) {}

    constexpr Rect next() { return in_row(index_ % columns_ == 0 ? rows_.next() : row_); }
    /// The height counts where it begins a row.
    constexpr Rect next(double height) { return in_row(index_ % columns_ == 0 ? rows_.next(height) : row_); }
    constexpr const Rect& rest() const { return rows_.rest(); }

private:
    constexpr Rect in_row(const Rect& row) {
        row_ = row;
        return row.column(index_++ % columns_, columns_, gap_);
    }

    Rows rows_;
    Rect row_;
    int columns_;
    double gap_;
    int index_ = 0;
};

}  // namespace engine
