#include "game/view/pictures.hpp"

#include "game/view/maze_view.hpp"

namespace granary {

std::string screenshot_png(const Resources& resources, const Strings& strings, const Level& level, const World& world,
                           const HudText& text) {
    const engine::Offscreen target(1280, 720);
    engine::Graphics graphics(target.renderer(), resources.sprites(), resources.fonts());
    const Canvas canvas(graphics, 1);
    MazeView(world, level.theme, level.night).draw(canvas, world, kHudHeight, 0);
    draw_hud(canvas, world, text, strings);
    return target.image().to_png();
}

}  // namespace granary
