#include "game/view/pictures.hpp"

#include "engine/media/offscreen.hpp"
#include "engine/media/text_layout.hpp"
#include "game/view/metrics.hpp"
#include "game/view/route_line.hpp"
#include "game/view/skin.hpp"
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

std::string postcard_png(const Resources& resources, const Level& level, const PostcardText& text, const QrCode& code) {
    constexpr int words_width = 520;
    constexpr int level_width = 1000;
    constexpr int height = 720;
    constexpr double logo_height = 96;
    constexpr double logo_size = 68;
    const engine::Offscreen view(level_width, height);
    engine::Graphics of_view(view.renderer(), resources.sprites(), resources.fonts());
    const World start(make_stage(level));
    WorldView::of(start, level)->draw({of_view, 1}, {start});
    const engine::Offscreen target(level_width + words_width, height);
    engine::Graphics graphics(target.renderer(), resources.sprites(), resources.fonts());
    const Canvas canvas(graphics, 1);
    canvas.texture(graphics.upload(view.image()), {});
    Rect words = canvas.bounds().cut_right(words_width);
    canvas.fill(words, palette::kCream);
    canvas.fill(words.cut_left(kGapTight), palette::kInk);
    words = words.inset(kGapLarge, kGap);
    draw_logo_text(canvas, text.game, words.cut_top(logo_height).centre(), logo_size);
    engine::draw_wrapped(canvas, text.title, words.cut_top(2 * kHeadingHeight), heading_text(Align::centre));
    engine::draw_fitted(canvas, text.invitation, words.cut_bottom(kHeadingHeight), body_text(Align::centre));
    code.draw(canvas, words);
    return target.image().to_png();
}

}  // namespace granary
