#include "game/view/story_art.hpp"

#include "game/level/keywords.hpp"
#include "game/view/skin.hpp"

namespace granary {
namespace {

Image with_round_corners(Image image, double radius) {
    const Rect straight = Rect{0, 0, 1.0 * image.width(), 1.0 * image.height()}.inset(radius);
    for (int y = 0; y < image.height(); ++y) {
        const double down = std::max({0.0, straight.y - y - 1, y - straight.bottom()});
        int x = 0;
        for (std::uint32_t& pixel : down > 0 ? image.row(y) : std::span<std::uint32_t>()) {
            const double across = std::max({0.0, straight.x - x - 1, x - straight.right()});
            pixel = Colour::hex(pixel).faded(radius - std::hypot(across, down)).argb();
            ++x;
        }
    }
    return image;
}

}  // namespace

void draw_story_page(const Canvas& canvas, const Rect& page, const Rect& title, double title_width) {
    constexpr Colour cover = Colour::hex(0x853625);
    constexpr double gilt_opacity = 0.6;
    constexpr double gilt_in_margin = 1.0 / 3;
    canvas.fill(canvas.bounds(), cover);
    canvas.frame(canvas.bounds().inset(page.x * gilt_in_margin), canvas.snapped(1),
                 palette::kWheat.faded(gilt_opacity));
    draw_panel(canvas, page);
    const double side = ((title.w - title_width) / 2) - kGapWide;
    if (side < 2 * kIconLarge) return;
    Rect row = title.centred(title.w, kIcon);
    Rect left = row.cut_left(side);
    Rect right = row.cut_right(side);
    canvas.sprite("grain", left.cut_right(kIcon, kGapSmall));
    canvas.sprite("grain", right.cut_left(kIcon, kGapSmall), {}, true);
    for (const Rect& rule : {left, right}) canvas.fill(rule.centred(rule.w, 2), palette::kSand);
}

void draw_story_picture(const Canvas& canvas, const Rect& rect, StoryPicture picture, double opacity) {
    constexpr double radius_share = 0.06;
    constexpr double outline = 3;
    const double radius = rect.w * radius_share;
    canvas.rounded(rect.inset(-2 * outline - 2), radius + (2 * outline) + 2, palette::kSand);
    canvas.rounded(rect.inset(-2 * outline), radius + (2 * outline), palette::kCream);
    canvas.rounded(rect.inset(-2), radius + 2, palette::kInk);
    canvas.rounded(rect.inset(2), radius - 2, palette::kStraw);
    if (opacity <= 0) return;
    const std::string name = "story-" + keyword(picture);
    const Rect inside = rect.inset(1);
    canvas.picture(name, inside, [&](int width, int height) {
        const Image drawing = canvas.graphics().load_sprite(name, width + 2, height + 2);
        return with_round_corners(drawing.stretched(width, height), radius * canvas.scale());
    });
    if (opacity < 1) canvas.rounded(inside, radius, palette::kStraw.faded(1 - opacity));
}

}  // namespace granary
