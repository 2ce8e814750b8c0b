#pragma once

#include <cassert>
#include <cstddef>
#include <span>
#include <vector>

#include "engine/core/geometry.hpp"

namespace engine {

/// A rectangle of values, stored row by row.
template <class T>
class TileMap {
public:
    TileMap() = default;
    TileMap(int width, int height, T fill)
        : width_(width),
          height_(height),
          tiles_(static_cast<std::size_t>(width) * static_cast<std::size_t>(height), fill) {}

    int width() const { return width_; }
    int height() const { return height_; }
    bool empty() const { return tiles_.empty(); }
    Area area() const { return {{0, 0}, {width_ - 1, height_ - 1}}; }
    bool contains(Cell cell) const { return area().contains(cell); }

    std::size_t index_of(Cell cell) const {
        assert(contains(cell));
        return (static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width_)) + static_cast<std::size_t>(cell.x);
    }
    Cell cell_of(std::size_t index) const {
        return {static_cast<int>(index) % width_, static_cast<int>(index) / width_};
    }

    T& operator[](Cell cell) { return tiles_[index_of(cell)]; }
    const T& operator[](Cell cell) const { return tiles_[index_of(cell)]; }
    T at_or(Cell cell, T outside) const { return contains(cell) ? (*this)[cell] : outside; }

    std::span<T> tiles() { return tiles_; }
    std::span<const T> tiles() const { return tiles_; }
    std::span<T> row(int y) { return tiles().subspan(index_of({0, y}), static_cast<std::size_t>(width_)); }
    std::span<const T> row(int y) const { return tiles().subspan(index_of({0, y}), static_cast<std::size_t>(width_)); }

    /// A copy of `part`, which may reach past the edges.
    TileMap cut(const Area& part, T outside) const {
        TileMap result(part.width(), part.height(), outside);
        part.within(area()).each([&](Cell cell) { result[cell - part.first] = (*this)[cell]; });
        return result;
    }

    friend bool operator==(const TileMap&, const TileMap&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<T> tiles_;
};

}  // namespace engine
