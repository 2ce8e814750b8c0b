#include "game/view/pictures.hpp"

#include "engine/media/offscreen.hpp"
#include "game/view/metrics.hpp"
#include "game/view/route_line.hpp"
#include "game/view/world_view.hpp"

namespace granary {

std::string level_png(const Resources& resources, const Level& level, const Way& way) {
    constexpr int largest_tile = 64;
    constexpr int largest_side = 4096;
    const Map map = map_of(level);
    const int tile = std::min(largest_tile, largest_side / std::max(map.width(), map.height()));
    const engine::Offscreen target(map.width() * tile, map.height() * tile);
    engine::Graphics graphics(target.renderer(), resources.sprites(), resources.fonts());
    const Canvas canvas(graphics, 1);
    const Camera camera = camera_fitting(map, canvas.bounds(), tile);
    draw_map(canvas, camera, canvas.bounds(),
             {.map = map, .theme = level.theme, .key = "exported", .view = level.view, .objects = level.objects},
             [&] { draw_way(canvas, camera, way, {kShortestLine.colour}); });
    draw_ends(canvas, camera, map);
    return target.image().to_png();
}

std::string screenshot_png(const Resources& resources, const Strings& strings, const Level& level, const World& world,
                           const HudText& text) {
    const engine::Offscreen target(kUsualWindow.x, kUsualWindow.y);
    engine::Graphics graphics(target.renderer(), resources.sprites(), resources.fonts());
    const Canvas canvas(graphics, 1);
    WorldView::of(world, level)->draw(canvas, {world});
    draw_hud(canvas, world, text, strings);
    return target.image().to_png();
}

}  // namespace granary
