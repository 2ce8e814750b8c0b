#include "game/view/ambience.hpp"

#include <cmath>

#include "game/view/animation.hpp"
#include "game/view/themes.hpp"

namespace granary {

/// One drifts in each patch of tiles, and the patches go with the wind.
void draw_drift(const Canvas& canvas, const Camera& camera, const Rect& region, const MapArt& art) {
    constexpr Point wind{0.35, 0.55};  // tiles a second
    constexpr double tiles_wide = 0.24;
    constexpr double opacity = 0.8;
    constexpr Wave sway{0.3, 1.3};
    constexpr int phases = 100;
    const std::string_view sprite = look_of(art.theme).drift;
    if (sprite.empty() || canvas.comfort().reduced_motion || canvas.comfort().high_contrast) return;
    const double patch_tiles = look_of(art.theme).drift_spacing;
    const Camera patches{camera.viewport, camera.tile * patch_tiles,
                         (camera.centre - (wind * art.seconds)) * (1 / patch_tiles)};
    patches.cells_in(region, 1).each([&](Cell patch) {
        engine::Random dice = dice_at(patch);
        const Point home = patches.to_pixels({patch.x + share_from(dice), patch.y + share_from(dice)});
        const double swing = sway.at(art.seconds, dice.below(phases));
        canvas.sprite(
            sprite,
            Rect::around(home + Point{swing * camera.tile, 0}, camera.tile * tiles_wide, camera.tile * tiles_wide),
            Colour{}.faded(opacity), swing < 0);
    });
}

std::optional<Direction> rustle_at(const Map& map, Theme theme, Cell cell) {
    constexpr int one_in = 3;
    engine::Random dice = dice_at(cell, 1);
    const Direction side = pick(kDirections, dice);
    return look_of(theme).rustles && is_wall(map, cell + side) && dice.below(one_in) == 0 ? std::optional(side)
                                                                                          : std::nullopt;
}

}  // namespace granary
