#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/sweep.hpp"
#include "game/level/grid.hpp"

namespace granary {

enum class View : std::uint8_t { maze, side };

/// Each is its character in a pack.
enum class Tile : char { road = '.', wall = '#', mouse = 'M', granary = 'G', grain = '*' };

enum class Views : std::uint8_t { maze, side, both };

struct TileInfo {
    Tile tile;
    std::string_view name;   ///< `tile.NAME` and `tile.NAME-help` in data/lang
    std::string_view group;  ///< its section of the editor's palette
    Views views;
    engine::Shape shape;
    std::string_view sprite;  ///< empty where the theme draws it
    bool pickup = false;

    constexpr bool in_view(View view) const {
        return views == Views::both || (views == Views::maze) == (view == View::maze);
    }
};

/// The reader, the rules, the view and the editor's palette all work from this table.
inline constexpr std::array kTiles{
    TileInfo{Tile::road, "road", "ground", Views::both, engine::Shape::open, ""},
    TileInfo{Tile::wall, "wall", "ground", Views::both, engine::Shape::solid, ""},
    TileInfo{Tile::mouse, "mouse", "ends", Views::both, engine::Shape::open, "mouse-down-idle"},
    TileInfo{Tile::granary, "granary", "ends", Views::both, engine::Shape::open, "granary"},
    TileInfo{Tile::grain, "grain", "pickups", Views::both, engine::Shape::open, "seed", true},
};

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

using Map = TileMap<Tile>;

/// Outside the map is wall.
inline bool is_wall(const Map& map, Cell cell) { return map.at_or(cell, Tile::wall) == Tile::wall; }

/// The first such tile, row by row.
std::optional<Cell> find_first(const Map& map, Tile tile);

std::string_view row_text(const Map& map, int y);

/// The rows with nothing between them.
std::string_view all_tiles_text(const Map& map);

/// Every row, each ended by a newline.
std::string map_text(const Map& map);

}  // namespace granary
