#include "game/level/lattice.hpp"

#include "engine/core/disjoint_sets.hpp"

namespace granary {
namespace {

using engine::Random;
using Room = Lattice::Room;
using Wall = Lattice::Wall;

enum class RoomState : std::uint8_t { fresh, waiting, joined, outside };

/// What the algorithms that grow one tree have in common. A border of `outside` spares them all bounds checks.
class Growth {
public:
    Growth(Lattice& lattice, Random& random)
        : lattice_(lattice), random_(random), marks_(lattice.columns() + 2, lattice.rows() + 2, RoomState::outside) {
        rooms().each([this](Cell room) { marks_[room] = RoomState::fresh; });
    }

    Area rooms() const { return {{1, 1}, {lattice_.columns(), lattice_.rows()}}; }
    RoomState& mark(Cell room) { return marks_[room]; }

    Cell plant_root() {
        const Cell root{random_.between(1, lattice_.columns()), random_.between(1, lattice_.rows())};
        marks_[root] = RoomState::joined;
        return root;
    }

    /// A random direction in which the neighbour's mark is `wanted`.
    template <class Wanted>
    std::optional<Direction> choose(Cell room, Wanted wanted) {
        std::array<Direction, 4> choices{};
        std::size_t count = 0;
        for (const Direction direction : kDirections) {
            choices[count] = direction;
            count += wanted(marks_[room + direction]) ? 1U : 0U;
        }
        if (count == 0) return std::nullopt;
        return choices[static_cast<std::size_t>(random_.below(static_cast<int>(count)))];
    }

    /// Joins `room` to the tree through its wall in that direction.
    void join(Cell room, Direction direction) {
        const Cell first = Area::between(room, room + direction).first;
        const Room owner = lattice_.room_at(first.x - 1, first.y - 1);
        lattice_.set_open(offset(direction).x != 0 ? Lattice::right_of(owner) : Lattice::below(owner), true);
        marks_[room] = RoomState::joined;
    }

private:
    Lattice& lattice_;
    Random& random_;
    TileMap<RoomState> marks_;
};

void carve_backtracker(Lattice& lattice, Random& random) {
    Growth growth(lattice, random);
    std::vector<Cell> trail{growth.plant_root()};
    while (!trail.empty()) {
        if (const auto onward = growth.choose(trail.back(), [](RoomState mark) { return mark == RoomState::fresh; })) {
            trail.push_back(trail.back() + *onward);
            growth.join(trail.back(), opposite(*onward));
        } else {
            trail.pop_back();
        }
    }
}

void carve_prim(Lattice& lattice, Random& random) {
    Growth growth(lattice, random);
    std::vector<Cell> frontier{growth.plant_root()};
    while (!frontier.empty()) {
        const Cell room = take_random(frontier, random);
        if (const auto inward = growth.choose(room, [](RoomState mark) { return mark == RoomState::joined; })) {
            growth.join(room, *inward);
        }
        for (const Direction direction : kDirections) {
            if (growth.mark(room + direction) != RoomState::fresh) continue;
            growth.mark(room + direction) = RoomState::waiting;
            frontier.push_back(room + direction);
        }
    }
}

void carve_kruskal(Lattice& lattice, Random& random) {
    engine::DisjointSets regions(lattice.room_count());
    for (std::vector<Wall> walls = lattice.closed_walls(); !walls.empty();) {
        const Wall wall = take_random(walls, random);
        lattice.set_open(wall, regions.join(Lattice::before(wall), lattice.after(wall)));
    }
}

/// Remembering only the last way out of each room is what erases the walk's loops.
void carve_wilson(Lattice& lattice, Random& random) {
    Growth growth(lattice, random);
    growth.plant_root();
    TileMap<Direction> way_out(lattice.columns() + 2, lattice.rows() + 2, Direction::right);
    growth.rooms().each([&](Cell start) {
        for (Cell room = start; growth.mark(room) != RoomState::joined;) {
            const auto direction = static_cast<Direction>(random.below(4));
            if (growth.mark(room + direction) == RoomState::outside) continue;
            way_out[room] = direction;
            room = room + direction;
        }
        for (Cell room = start; growth.mark(room) != RoomState::joined; room = room + way_out[room]) {
            growth.join(room, way_out[room]);
        }
    });
}

/// Splits each chamber with a wall that has one door, down to single rooms.
void carve_division(Lattice& lattice, Random& random) {
    std::vector<Area> chambers{{{0, 0}, {lattice.columns() - 1, lattice.rows() - 1}}};
    while (!chambers.empty()) {
        const Area chamber = chambers.back();
        chambers.pop_back();
        if (chamber.first == chamber.last) continue;

        const int lean = chamber.width() - chamber.height();
        const bool upright = lean == 0 ? random.below(2) == 0 : lean > 0;
        const Cell door{random.between(chamber.first.x, chamber.last.x - (upright ? 1 : 0)),
                        random.between(chamber.first.y, chamber.last.y - (upright ? 0 : 1))};
        const Room room = lattice.room_at(door.x, door.y);
        lattice.set_open(upright ? Lattice::right_of(room) : Lattice::below(room), true);
        chambers.push_back({chamber.first, upright ? Cell{door.x, chamber.last.y} : Cell{chamber.last.x, door.y}});
        chambers.push_back(
            {upright ? Cell{door.x + 1, chamber.first.y} : Cell{chamber.first.x, door.y + 1}, chamber.last});
    }
}

}  // namespace

Lattice::Lattice(int columns, int rows)
    : columns_(static_cast<Room>(columns)), open_(std::size_t{2} * columns_ * static_cast<Room>(rows)) {}

std::vector<Wall> Lattice::closed_walls() const {
    std::vector<Wall> walls;
    const Area rooms{{0, 0}, {columns() - 1, rows() - 1}};
    rooms.each([&](Cell cell) {
        const Room room = room_at(cell.x, cell.y);
        if (cell.x < rooms.last.x && !is_open(right_of(room))) walls.push_back(right_of(room));
        if (cell.y < rooms.last.y && !is_open(below(room))) walls.push_back(below(room));
    });
    return walls;
}

void carve(Lattice& lattice, Algorithm algorithm, Random& random) {
    switch (algorithm) {
        case Algorithm::backtracker: carve_backtracker(lattice, random); break;
        case Algorithm::prim: carve_prim(lattice, random); break;
        case Algorithm::kruskal: carve_kruskal(lattice, random); break;
        case Algorithm::wilson: carve_wilson(lattice, random); break;
        case Algorithm::division: carve_division(lattice, random); break;
    }
}

}  // namespace granary
