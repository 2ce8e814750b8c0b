#pragma once

#include <functional>
#include <optional>
#include <string>

#include "game/view/palette.hpp"
#include "game/world/world.hpp"

// Draws maps. Every canvas here is in pixels.
namespace granary {

/// Below this many pixels a tile, a map is drawn as a plan.
inline constexpr double kLeastArtTile = 10;
/// From this many pixels a tile on, tiles are whole pixels.
inline constexpr double kLeastWholeTile = 3;
/// The radius of the mouse's marker, as a share of the side of the granary's.
inline constexpr double kMarkerShare = 0.25;

class Landscape;
class Secrets;

struct MapArt {
    const Map& map;
    Theme theme;
    std::string key;  ///< names the map's content; see `picture_key`
    View view = View::maze;
    const World* world = nullptr;  ///< where the map is in play
    double seconds = 0;            ///< sets things bobbing
    bool night = false;
    std::span<const Object> objects{};     ///< where it is not in play
    double lag = 0;                        ///< the share of the last tick's motion that is not to show yet
    Need need{};                           ///< where it is not in play
    const Secrets* secrets = nullptr;      ///< of a side level in play
    std::optional<int> ground_row{};       ///< of a side level in play, which keeps it
    const Landscape* landscape = nullptr;  ///< of a maze in play
    std::optional<double> hour{};          ///< where the sun lights it; see `Daylight`

    Tile tile_at(Cell cell) const { return world != nullptr ? world->tile_at(cell) : tile_in(map, view, cell); }
    bool is_open_door(Tile tile) const { return world != nullptr && (key_needed_by(tile) & world->keys) != 0; }
    bool looks_like_wall(Cell cell) const {
        const Tile tile = map.at_or(cell, Tile::wall);
        return tile == Tile::wall || (tile == Tile::false_wall && tile_at(cell) == tile);
    }
    /// How brightly windows and lanterns shine, from 0 to 1.
    double lamplight() const;
    /// In tiles, for a pick-up.
    double bob(Cell cell) const;
};

/// Draws what lies flat, such as a route.
using OnGround = std::function<void()>;

/// Fills `region` with the ground and all that stands on it. In a maze, things stand on top of `on_ground`.
void draw_map(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art,
              const OnGround& on_ground = {});

/// Shows the whole map in `room`, with whole-pixel tiles where it can.
Camera camera_fitting(const Map& map, const Rect& room, double largest_tile);

/// A small plan of the whole map, with its granary marked. Returns how it was placed.
Camera draw_overview(const Canvas& canvas, const Rect& room, const MapArt& art, std::optional<Cell> granary);

/// One tile or fixture as such a level draws it. The canvas may be in any units.
void draw_tile_sample(const Canvas& canvas, const Rect& rect, ObjectKind kind, View view, Theme theme);

/// Marks the start and the goal where tiles are too small to show them.
void draw_ends(const Canvas& canvas, const Camera& camera, const Map& map);

/// The mouse as a dot, for a map too small for its sprite.
void draw_mouse_marker(const Canvas& canvas, Point pixel, double radius);

}  // namespace granary
