#include "game/view/thumbnail.hpp"

#include "game/level/stage.hpp"
#include "game/view/metrics.hpp"
#include "game/view/plan.hpp"
#include "game/view/themes.hpp"

namespace granary {

Thumbnail::Thumbnail(const Level& level) : theme_(level.theme), view_(level.view) {
    if (level.night || level.is_new_each_play()) {
        stand_in_ = level.night ? "icon-moon" : "icon-dice";
        return;
    }
    map_ = map_of(level);
    key_ = picture_key(map_, theme_);
    mouse_ = find_first(map_, Tile::mouse);
    granary_ = find_first(map_, Tile::granary);
}

void Thumbnail::draw(const Canvas& canvas, const Rect& rect) const {
    constexpr double stand_in_share = 0.55;
    constexpr int radii_in_height = 24;
    canvas.rounded(rect, kRadiusSmall, look_of(theme_).plan_wall);
    if (map_.empty()) {
        canvas.sprite(stand_in_, rect.centred(rect.h * stand_in_share, rect.h * stand_in_share));
        return;
    }
    const Canvas pixels = canvas.in_pixels();
    pixels.clipped(rect.scaled(canvas.scale()), [&] {
        const Camera camera =
            draw_overview(pixels, rect.inset(kGapTight).scaled(canvas.scale()), {map_, theme_, key_, view_}, granary_);
        if (camera.tile >= kLeastArtTile && view_ == View::maze) {
            map_.area().each([&](Cell cell) {
                const TileInfo& tile = info(map_[cell]);
                if (!tile.sprite.empty() && tile.tile != Tile::granary)
                    pixels.sprite(tile.sprite, camera.rect_of(cell));
            });
        } else if (mouse_) {
            draw_mouse_marker(pixels, camera.to_pixels(engine::centre_of(*mouse_)),
                              rect.h / radii_in_height * canvas.scale());
        }
    });
}

}  // namespace granary
