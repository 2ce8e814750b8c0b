#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/random.hpp"
#include "game/level/keywords.hpp"

namespace granary {

/// The rooms of a maze and the walls between them, before they become tiles.
/// Rooms are numbered row by row. Wall 2r is to the right of room r, and wall 2r + 1 below it.
class Lattice {
public:
    using Room = std::uint32_t;
    using Wall = std::uint32_t;

    Lattice(int columns, int rows);

    int columns() const { return static_cast<int>(columns_); }
    int rows() const { return static_cast<int>(room_count() / columns_); }
    Room room_count() const { return static_cast<Room>(open_.size() / 2); }
    Room room_at(int column, int row) const { return static_cast<Room>((row * columns()) + column); }

    static Wall right_of(Room room) { return 2 * room; }
    static Wall below(Room room) { return (2 * room) + 1; }
    static Room before(Wall wall) { return wall / 2; }
    Room after(Wall wall) const { return before(wall) + (wall % 2 == 0 ? 1 : columns_); }

    bool is_open(Wall wall) const { return open_[wall] != 0; }
    void set_open(Wall wall, bool open) { open_[wall] = open ? 1 : 0; }

    /// The closed walls that stand between two rooms, in order.
    std::vector<Wall> closed_walls() const;

private:
    Room columns_;
    std::vector<std::uint8_t> open_;
};

/// Opens walls until there is exactly one way between any two rooms.
void carve(Lattice& lattice, Algorithm algorithm, engine::Random& random);

/// Removes and returns a random element.
template <class T>
T take_random(std::vector<T>& pool, engine::Random& random) {
    T& slot = pool[static_cast<std::size_t>(random.below(static_cast<int>(pool.size())))];
    const T taken = slot;
    slot = pool.back();
    pool.pop_back();
    return taken;
}

}  // namespace granary
