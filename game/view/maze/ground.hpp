#pragma once

#include "game/level/keywords.hpp"
#include "game/view/map_art.hpp"
#include "game/view/themes.hpp"

namespace granary {

/// Fills `region` with floor and walls. The canvas is in pixels, and the camera's tile is a whole number of them.
void draw_ground(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art);

/// What covers the floor and joins up with its neighbours.
struct Puddle {
    std::string_view sheet;
    std::array<Tile, 2> tiles;

    bool covers(const Map& map, Cell cell) const {
        const Tile tile = map.at_or(cell, Tile::wall);
        return tile == tiles[0] || tile == tiles[1];
    }
};
inline constexpr std::array kPuddles{Puddle{"mud-sheet", {Tile::mud, Tile::mud}},
                                     Puddle{"ice-sheet", {Tile::ice, Tile::ice}},
                                     Puddle{"ditch-sheet", {Tile::ditch, Tile::board}}};

void draw_puddles(const Canvas& canvas, const Camera& camera, const Area& cells, const Map& map, const Puddle& puddle);

/// The flower or pebble on a cell. Most have none.
std::string_view decal_at(const Map& map, const ThemeLook& look, Cell cell);

/// The inside of a wall, which repeats in both directions.
Image wall_texture(const engine::Graphics& graphics, Theme theme, int side);

}  // namespace granary
