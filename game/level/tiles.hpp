#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/sweep.hpp"
#include "game/level/assumptions.hpp"
#include "game/level/format.hpp"
#include "game/level/grid.hpp"

namespace granary {

enum class View : std::uint8_t { maze, side };

/// Each is its character in a pack.
enum class Tile : char {
    road = '.',
    wall = '#',
    mouse = 'M',
    granary = 'G',
    grain = '*',
    clock = '+',
    key_x = 'x',
    key_y = 'y',
    key_z = 'z',
    door_x = 'X',
    door_y = 'Y',
    door_z = 'Z',
    trap = '^',
    cat = 'C',
    mud = '~',
    burrow_1 = '1',
    burrow_2,
    burrow_3,
    burrow_4,
    burrow_5,
    burrow_6,
    burrow_7,
    burrow_8,
    burrow_9,
    rising = '/',
    falling = '\\',
    plank = '=',
    ladder = 'H',
    crate = 'B',
    grain_box = '?',
    mushroom = 'm',
    fire_flower = 'f',
    ghost = 'g',
    turtle = 't',
    checkpoint = '!',
    sack = 'S',
    plate_p = 'p',
    plate_q,
    plate_r,
    gate_p = 'P',
    gate_q,
    gate_r,
    lever = 'l',
    hurdle = '[',
    open_hurdle = ']',
    ditch = 'w',
    board = '%',
    ice = '_',
    false_wall = ':',
    bait = 'b',
    tom = 'T',
    spring = 's',
    timber = '|',
};

enum class Views : std::uint8_t { maze, side, both };

constexpr bool includes(Views views, View view) {
    return views == Views::both || (views == Views::maze) == (view == View::maze);
}

/// What can become of a tile in play.
enum class Role : std::uint8_t {
    fixed,
    pickup,    ///< becomes road when it is taken
    creature,  ///< is road with an actor on it
    changing,  ///< the rules may change it into any tile, and back
    loose,     ///< is road with a sack, bait or Old Tom on it, which the step rules move
};

constexpr bool can_change(Role role) { return role == Role::pickup || role == Role::changing; }

struct TileInfo {
    Tile tile;
    Format format;           ///< that it came with
    std::string_view name;   ///< `tile.NAME` and `tile.NAME-help` in data/lang
    std::string_view group;  ///< its section of the editor's palette
    Views views;
    std::string_view sprite;  ///< empty where the theme draws it
    Role role = Role::fixed;
    engine::Shape shape = engine::Shape::open;
    std::string_view side_sprite{};  ///< where it looks different from the side
    Assumptions assumptions{};
    std::optional<engine::Shape> side_shape{};  ///< where that differs too
    Format side_format = kFormat1;              ///< where it came to side levels later

    /// For a tile of mazes that came to side levels with that format.
    constexpr TileInfo from_side(Format since, std::string_view drawn_as, engine::Shape met_as) const {
        TileInfo row = *this;
        row.views = Views::both;
        row.side_format = since;
        row.side_sprite = drawn_as;
        row.side_shape = met_as;
        return row;
    }
    constexpr TileInfo assuming(Assumptions granted) const {
        TileInfo row = *this;
        row.assumptions = granted;
        return row;
    }

    constexpr bool in_view(View view) const { return includes(views, view); }
    constexpr Format format_in(View view) const { return view == View::side ? std::max(format, side_format) : format; }
    constexpr engine::Shape shape_in(View view) const {
        return view == View::side ? side_shape.value_or(shape) : shape;
    }
    constexpr std::string_view sprite_in(View view) const {
        return view == View::side && !side_sprite.empty() ? side_sprite : sprite;
    }
};

constexpr TileInfo burrow_row(Tile tile) {
    return TileInfo{tile, kFormat1, "burrow", "burrows", Views::maze, "burrow"}
        .from_side(kFormat2, "side-burrow", engine::Shape::open)
        .assuming(kStill);
}

/// The reader, the rules, the view and the editor's palette all work from this table.
inline constexpr auto kTiles = [] {
    using enum Views;
    using enum Role;
    using Shape = engine::Shape;
    using Row = TileInfo;
    return std::to_array<TileInfo>({
        Row{Tile::road, kFormat1, "road", "ground", both, ""}.assuming(kStill),
        Row{Tile::wall, kFormat1, "wall", "ground", both, "", fixed, Shape::solid}.assuming(kStill),
        Row{Tile::mud, kFormat1, "mud", "ground", maze, "mud"}.assuming(kStill),
        Row{Tile::rising, kFormat1, "rising", "ground", side, "", fixed, Shape::rising}.assuming(kStill),
        Row{Tile::falling, kFormat1, "falling", "ground", side, "", fixed, Shape::falling}.assuming(kStill),
        Row{Tile::plank, kFormat1, "plank", "ground", side, "plank", fixed, Shape::platform}.assuming(kStill),
        Row{Tile::ladder, kFormat1, "ladder", "ground", side, "ladder"}.assuming(kStill),
        Row{Tile::mouse, kFormat1, "mouse", "ends", both, "mouse-down-idle", fixed, Shape::open, "mouse-side-idle"}
            .assuming(kStill),
        Row{Tile::granary, kFormat1, "granary", "ends", both, "granary"}.assuming(kStill),
        Row{Tile::checkpoint, kFormat1, "checkpoint", "ends", side, "checkpoint-off"}.assuming(kStill),
        Row{Tile::grain, kFormat1, "grain", "pickups", both, "seed", pickup}.assuming(kStill),
        Row{Tile::clock, kFormat1, "clock", "pickups", both, "clock", pickup}.assuming(kStill),
        Row{Tile::mushroom, kFormat1, "mushroom", "pickups", side, "mushroom", pickup}.assuming(kStill),
        Row{Tile::fire_flower, kFormat1, "fire-flower", "pickups", side, "fire-flower", pickup}.assuming(kStill),
        Row{Tile::grain_box, kFormat1, "grain-box", "pickups", side, "grain-box", changing, Shape::solid}.assuming(
            kStill),
        Row{Tile::crate, kFormat1, "crate", "pickups", side, "crate", changing, Shape::solid}.assuming(kStill),
        Row{Tile::key_x, kFormat1, "key", "locks", both, "key-x", pickup}.assuming(kStill),
        Row{Tile::door_x, kFormat1, "door", "locks", both, "door-x", fixed, Shape::solid, "side-door-x"}.assuming(
            kStill),
        Row{Tile::key_y, kFormat1, "key", "locks", both, "key-y", pickup}.assuming(kStill),
        Row{Tile::door_y, kFormat1, "door", "locks", both, "door-y", fixed, Shape::solid, "side-door-y"}.assuming(
            kStill),
        Row{Tile::key_z, kFormat1, "key", "locks", both, "key-z", pickup}.assuming(kStill),
        Row{Tile::door_z, kFormat1, "door", "locks", both, "door-z", fixed, Shape::solid, "side-door-z"}.assuming(
            kStill),
        Row{Tile::trap, kFormat1, "trap", "dangers", both, "trap-shut", fixed, Shape::open, "side-trap"}.assuming(
            kModelledHazard),
        Row{Tile::cat, kFormat1, "cat", "dangers", maze, "cat-down-1", creature}.assuming(kHazard),
        Row{Tile::turtle, kFormat1, "turtle", "dangers", side, "turtle-1", creature}.assuming(kModelledHazard),
        Row{Tile::ghost, kFormat1, "ghost", "dangers", side, "ghost-1", creature}.assuming(kModelledHazard),
        Row{Tile::tom, kFormat2, "tom", "dangers", maze, "tom-down", loose}
            .from_side(kFormat2, "tom-face", Shape::open)
            .assuming(kModelledHazard),
        Row{Tile::bait, kFormat2, "bait", "dangers", maze, "fish", loose}.assuming(kHazard),
        Row{Tile::ice, kFormat2, "ice", "ground", maze, "ice-tile"}
            .from_side(kFormat2, "side-ice", Shape::solid)
            .assuming(kConveyor),
        Row{Tile::ditch, kFormat2, "ditch", "ground", maze, "ditch-tile", changing, Shape::solid}.assuming(kHazard),
        Row{Tile::board, kFormat2, "board", "ground", maze, "board-whole", changing}
            .from_side(kFormat2, "side-board", Shape::platform)
            .assuming(kModelledHazard),
        Row{Tile::false_wall, kFormat2, "false-wall", "ground", maze, "false-wall", changing}
            .from_side(kFormat2, "side-false-hint", Shape::open)
            .assuming(kStill),
        Row{Tile::timber, kFormat2, "timber", "ground", side, "side-timber", fixed, Shape::solid}.assuming(kStill),
        Row{Tile::spring, kFormat2, "spring", "pieces", side, "spring", fixed, Shape::platform}.assuming(kStill),
        Row{Tile::sack, kFormat2, "sack", "pieces", maze, "sack-push", loose}.assuming(kHazard),
        Row{Tile::lever, kFormat2, "lever", "pieces", maze, "lever-left"}
            .from_side(kFormat2, "side-lever-left", Shape::open)
            .assuming(kModelledHazard),
        Row{Tile::hurdle, kFormat2, "hurdle", "pieces", maze, "hurdle-shut"}
            .from_side(kFormat2, "side-hurdle-shut", Shape::solid)
            .assuming(kModelledHazard),
        Row{Tile::open_hurdle, kFormat2, "open-hurdle", "pieces", maze, "hurdle-open"}
            .from_side(kFormat2, "side-hurdle-open", Shape::open)
            .assuming(kModelledHazard),
        Row{Tile::plate_p, kFormat2, "plate", "pieces", maze, "plate-p-up"}.assuming(kHazard),
        Row{Tile::gate_p, kFormat2, "gate", "pieces", maze, "gate-p-shut"}.assuming(kHazard),
        Row{Tile::plate_q, kFormat2, "plate", "pieces", maze, "plate-q-up"}.assuming(kHazard),
        Row{Tile::gate_q, kFormat2, "gate", "pieces", maze, "gate-q-shut"}.assuming(kHazard),
        Row{Tile::plate_r, kFormat2, "plate", "pieces", maze, "plate-r-up"}.assuming(kHazard),
        Row{Tile::gate_r, kFormat2, "gate", "pieces", maze, "gate-r-shut"}.assuming(kHazard),
        burrow_row(Tile::burrow_1),
        burrow_row(Tile::burrow_2),
        burrow_row(Tile::burrow_3),
        burrow_row(Tile::burrow_4),
        burrow_row(Tile::burrow_5),
        burrow_row(Tile::burrow_6),
        burrow_row(Tile::burrow_7),
        burrow_row(Tile::burrow_8),
        burrow_row(Tile::burrow_9),
    });
}();

/// Null for a character that is no tile.
inline const TileInfo* find_tile(char character) {
    static constexpr auto by_character = [] {
        std::array<const TileInfo*, 256> table{};
        for (const TileInfo& row : kTiles) table[static_cast<unsigned char>(row.tile)] = &row;
        return table;
    }();
    return by_character[static_cast<unsigned char>(character)];
}

inline const TileInfo& info(Tile tile) { return *find_tile(static_cast<char>(tile)); }

/// A set of keys, a bit for each.
using Keys = std::uint8_t;
inline constexpr std::array kKeyTiles{Tile::key_x, Tile::key_y, Tile::key_z};

constexpr Keys key_given_by(Tile tile) {
    return tile == Tile::key_x ? 1 : tile == Tile::key_y ? 2 : tile == Tile::key_z ? 4 : 0;
}
constexpr Keys key_needed_by(Tile tile) {
    return tile == Tile::door_x ? 1 : tile == Tile::door_y ? 2 : tile == Tile::door_z ? 4 : 0;
}
constexpr bool is_locked(Tile tile, Keys held) { return (key_needed_by(tile) & ~held) != 0; }
constexpr bool is_burrow(Tile tile) { return tile >= Tile::burrow_1 && tile <= Tile::burrow_9; }
constexpr bool is_power_up(Tile tile) { return tile == Tile::mushroom || tile == Tile::fire_flower; }
/// From the side: solid, and sure to stay so.
constexpr bool is_masonry(Tile tile) { return tile == Tile::wall || tile == Tile::ice || tile == Tile::timber; }
constexpr bool is_slope(Tile tile) { return tile == Tile::rising || tile == Tile::falling; }

inline constexpr std::array kPlateTiles{Tile::plate_p, Tile::plate_q, Tile::plate_r};
inline constexpr std::array kGateTiles{Tile::gate_p, Tile::gate_q, Tile::gate_r};

constexpr bool is_plate(Tile tile) { return tile >= Tile::plate_p && tile <= Tile::plate_r; }
constexpr bool is_gate(Tile tile) { return tile >= Tile::gate_p && tile <= Tile::gate_r; }
constexpr bool is_hurdle(Tile tile) { return tile == Tile::hurdle || tile == Tile::open_hurdle; }
constexpr bool is_barrier(Tile tile) { return is_gate(tile) || is_hurdle(tile); }
/// Of a plate or a gate, from 0.
constexpr std::size_t letter_number(Tile tile) {
    return static_cast<std::size_t>(tile) - static_cast<std::size_t>(is_plate(tile) ? Tile::plate_p : Tile::gate_p);
}
/// Whether a sack can lie there, barriers being open.
constexpr bool bears_sack(Tile tile) {
    return tile == Tile::road || tile == Tile::mud || tile == Tile::ice || tile == Tile::board || tile == Tile::trap ||
           tile == Tile::false_wall || is_plate(tile) || is_barrier(tile);
}
/// Whether a sack that is pushed there is used up.
constexpr bool takes_sack(Tile tile) { return tile == Tile::ditch || tile == Tile::granary; }

/// What a grain box can hold.
inline constexpr std::array kBoxContents{Tile::grain, Tile::mushroom, Tile::fire_flower};

using Map = TileMap<Tile>;

/// Outside the map is wall.
inline bool is_wall(const Map& map, Cell cell) { return map.at_or(cell, Tile::wall) == Tile::wall; }

/// Outside the map is wall, except below a side level, which is a pit.
inline Tile tile_in(const Map& map, View view, Cell cell) {
    if (map.contains(cell)) return map[cell];
    return view == View::side && cell.y >= map.height() && cell.x >= 0 && cell.x < map.width() ? Tile::road
                                                                                               : Tile::wall;
}

/// How many a map has of each tile.
class Census {
public:
    Census() = default;
    explicit Census(const Map& map);

    int operator[](Tile tile) const { return counts_[static_cast<unsigned char>(tile)]; }
    int of(Role role) const;
    void add(Tile tile) { ++counts_[static_cast<unsigned char>(tile)]; }

private:
    std::array<int, 128> counts_{};
};

/// The first such tile, row by row.
std::optional<Cell> find_first(const Map& map, Tile tile);
std::vector<Cell> find_all(const Map& map, Tile tile);

std::string_view row_text(const Map& map, int y);
/// The rows with nothing between them.
std::string_view all_tiles_text(const Map& map);
/// Every row, each ended by a newline.
std::string map_text(const Map& map);

}  // namespace granary
