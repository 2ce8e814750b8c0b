#pragma once

#include <array>
#include <string>

#include "game/level/objects.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// The units of a sprite's drawing in the side of a tile.
inline constexpr double kUnitsInTile = 64;

/// A thing that only stands there to be looked at.
struct Scenery {
    std::string_view name;
    Point units;  ///< of its drawing
    bool lies_flat = false;

    std::string sprite() const { return "scenery-" + std::string(name); }
};

inline constexpr std::array kScenery{
    Scenery{"oak", {160, 176}},
    Scenery{"apple-tree", {160, 176}},
    Scenery{"maple", {160, 176}},
    Scenery{"birch", {160, 176}},
    Scenery{"pine", {96, 160}},
    Scenery{"pine-snow", {96, 160}},
    Scenery{"poplar", {96, 160}},
    Scenery{"bare-tree", {128, 148}},
    Scenery{"shrub", {80, 60}},
    Scenery{"shrub-amber", {80, 60}},
    Scenery{"shrub-snow", {80, 60}},
    Scenery{"rocks", {80, 60}},
    Scenery{"rocks-snow", {80, 60}},
    Scenery{"rubble", {80, 60}},
    Scenery{"pumpkins", {80, 60}},
    Scenery{"toadstools", {80, 60}},
    Scenery{"hens", {80, 60}},
    Scenery{"sheep", {80, 60}},
    Scenery{"flowers", {80, 60}},
    Scenery{"sunflowers", {64, 88}},
    Scenery{"snowman", {64, 88}},
    Scenery{"sheaf", {64, 88}},
    Scenery{"barrel", {64, 88}},
    Scenery{"lantern-post", {64, 96}},
    Scenery{"haystack", {96, 96}},
    Scenery{"boulder", {96, 96}},
    Scenery{"well", {96, 120}},
    Scenery{"well-snow", {96, 120}},
    Scenery{"scarecrow", {96, 128}},
    Scenery{"cart", {128, 96}},
    Scenery{"woodpile", {128, 96}},
    Scenery{"casks", {128, 96}},
    Scenery{"roots", {128, 96}},
    Scenery{"fence", {160, 56}},
    Scenery{"fence-snow", {160, 56}},
    Scenery{"cottage", {176, 176}},
    Scenery{"cottage-snow", {176, 176}},
    Scenery{"shed", {176, 176}},
    Scenery{"windmill", {176, 224}},
    Scenery{"pond", {176, 120}, true},
    Scenery{"pond-frozen", {176, 120}, true},
    Scenery{"pool", {176, 120}, true},
    Scenery{"cabbages", {176, 120}, true},
    Scenery{"wheat-field", {176, 160}, true},
};

/// Throws for a name that the table lacks.
const Scenery& scenery_named(std::string_view name);
/// What an author's `decor` object shows: in a snowy theme, under snow where there is a drawing of that.
const Scenery& scenery_of(const Object& decor, Theme theme);

/// Scenery in its place.
struct Prop {
    const Scenery* kind;
    Rect place;  ///< in tiles
    bool is_mirrored = false;
    bool is_authors = false;
    double opacity = 1;

    static Prop standing(const Scenery& kind, Point foot, double scale = 1) {
        const Point size = kind.units * (scale / kUnitsInTile);
        return {&kind, {foot.x - (size.x / 2), foot.y - size.y, size.x, size.y}};
    }
    Point foot() const { return {place.centre().x, place.bottom()}; }
};

}  // namespace granary
