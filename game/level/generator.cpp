#include "game/level/generator.hpp"

#include "engine/core/disjoint_sets.hpp"
#include "game/level/lattice.hpp"

namespace granary {
namespace {

using Wall = Lattice::Wall;

/// Rooms lie on odd tiles. On an even side the last one moves a tile outwards, which thickens the wall before it.
struct Axis {
    int tiles;

    int rooms() const { return (tiles - 1) / 2; }
    int tile_of(int room) const { return room == rooms() - 1 ? tiles - 2 : (2 * room) + 1; }
    int centre() const { return tiles / 2; }
    int room_up_to_centre() const { return (centre() - 1) / 2 - (tile_of((centre() - 1) / 2) > centre() ? 1 : 0); }
    bool centre_is_between_rooms() const { return tile_of(room_up_to_centre()) != centre(); }
};

/// Opens `wanted`, and closes other walls so that the maze stays a tree.
void force_open(Lattice& lattice, const std::vector<Wall>& wanted) {
    if (std::all_of(wanted.begin(), wanted.end(), [&](Wall wall) { return lattice.is_open(wall); })) return;
    engine::DisjointSets regions(lattice.room_count());
    const auto joins = [&](Wall wall) { return regions.join(Lattice::before(wall), lattice.after(wall)); };
    for (const Wall wall : wanted) joins(wall);
    for (Wall wall = 0; wall < 2 * lattice.room_count(); ++wall) {
        if (lattice.is_open(wall) && !joins(wall)) lattice.set_open(wall, false);
    }
    for (const Wall wall : wanted) lattice.set_open(wall, true);
}

/// The centre tile may lie in a wall, or where four meet. Makes room for the mouse there without adding a loop.
void clear_centre(Lattice& lattice, Axis across, Axis down) {
    const Lattice::Room room = lattice.room_at(across.room_up_to_centre(), down.room_up_to_centre());
    const Wall right = Lattice::right_of(room);
    const Wall below = Lattice::below(room);
    if (across.centre_is_between_rooms() && down.centre_is_between_rooms()) {
        // A short passage through the centre will link the corridors above and below it, in place of `below`.
        force_open(lattice, {right, below, Lattice::right_of(lattice.after(below))});
        lattice.set_open(below, false);
    } else if (across.centre_is_between_rooms()) {
        force_open(lattice, {right});
    } else if (down.centre_is_between_rooms()) {
        force_open(lattice, {below});
    }
}

void open_loops(Lattice& lattice, Decimal share, engine::Random& random) {
    if (share.millionths == 0) return;
    std::vector<Wall> walls = lattice.closed_walls();
    const std::int64_t count = ((std::ssize(walls) * share.millionths) + (Decimal::kOne / 2)) / Decimal::kOne;
    for (std::int64_t i = 0; i < count; ++i) lattice.set_open(take_random(walls, random), true);
}

Map lay_tiles(const Lattice& lattice, Axis across, Axis down) {
    Map map(across.tiles, down.tiles, Tile::wall);
    Area{{0, 0}, {across.rooms() - 1, down.rooms() - 1}}.each([&](Cell place) {
        const Lattice::Room room = lattice.room_at(place.x, place.y);
        const Cell cell{across.tile_of(place.x), down.tile_of(place.y)};
        const Tile right = lattice.is_open(Lattice::right_of(room)) ? Tile::road : Tile::wall;
        const Tile below = lattice.is_open(Lattice::below(room)) ? Tile::road : Tile::wall;
        map[cell] = Tile::road;
        map[cell + Direction::right] = right;
        map[cell + Direction::down] = below;
        if (place.x == across.rooms() - 2) map[{across.tiles - 3, cell.y}] = right;
        if (place.y == down.rooms() - 2) map[{cell.x, down.tiles - 3}] = below;
    });
    if (down.centre_is_between_rooms()) {
        const int row = down.room_up_to_centre();
        for (int y = down.tile_of(row); y < down.tile_of(row + 1); ++y) map[{across.centre(), y}] = Tile::road;
    }
    return map;
}

}  // namespace

Map generate_maze(const Recipe& recipe, Seed seed) {
    const Axis across{recipe.width};
    const Axis down{recipe.height};
    engine::Random random(seed);
    Lattice lattice(across.rooms(), down.rooms());
    carve(lattice, recipe.algorithm, random);
    clear_centre(lattice, across, down);
    open_loops(lattice, recipe.loops, random);

    Map map = lay_tiles(lattice, across, down);
    map[{across.centre(), down.centre()}] = Tile::mouse;
    map[{recipe.width - 2, recipe.height - 2}] = Tile::granary;
    return map;
}

Map with_corner_start(Map maze) {
    maze[find_first(maze, Tile::mouse).value()] = Tile::road;
    maze[{1, 1}] = Tile::mouse;
    return maze;
}

}  // namespace granary
