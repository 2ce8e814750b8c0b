#include "game/view/skin.hpp"

namespace granary {
namespace {

constexpr double kOutline = 3;
constexpr double kLip = 5;
}  // namespace

double layout_scale(const Rect& pixels) { return std::max(0.1, std::min(pixels.w / 1000, pixels.h / 720)); }

Rect face_of(const Rect& panel) {
    Rect face = panel.inset(kOutline);
    face.h -= kLip;
    return face;
}

void draw_panel(const Canvas& canvas, const Rect& rect, Colour face, Colour lip) {
    const double radius = std::min(18.0, rect.h * 0.3);
    canvas.rounded({rect.x, rect.bottom() - (2 * radius) + 5, rect.w, 2 * radius}, radius, palette::kInk.faded(0.28));
    canvas.rounded(rect, radius, palette::kInk);
    Rect inside = rect.inset(canvas.snapped(kOutline));
    canvas.rounded(inside, radius - kOutline, lip);
    inside.h -= canvas.snapped(kLip);
    canvas.rounded(inside, radius - kOutline, face);
}

void draw_card(const Canvas& canvas, const Rect& rect, bool focused) {
    if (focused) {
        draw_panel(canvas, rect.inset(-4), palette::kWheat, palette::kFur);
    } else {
        draw_panel(canvas, rect);
    }
}

void draw_well(const Canvas& canvas, const Rect& rect, const std::optional<Rect>& thumb) {
    canvas.rounded(rect, 11, palette::kSand);
    canvas.rounded(rect.inset(2), 9, palette::kCream);
    if (thumb) canvas.rounded(*thumb, 4, palette::kTimber);
}

void draw_badge(const Canvas& canvas, const Rect& rect, std::string_view text) {
    canvas.rounded(rect, rect.h / 4, palette::kBarn);
    canvas.text(text, rect.centre(), {rect.h * (text.size() > 2 ? 0.4 : 0.58), palette::kCream, Align::centre});
}

void draw_logo_text(const Canvas& canvas, std::string_view text, Point centre, double size) {
    const double outline = size / 20;
    const TextStyle ink{size, palette::kInk, Align::centre, true};
    TextStyle edge = ink;
    edge.outline = outline;
    // An outline is hollow, so the letters themselves fill it, at each depth of the shadow.
    for (const double drop : {0.0, outline * 0.6, outline * 1.2}) {
        canvas.text(text, centre + Point{0, drop}, edge);
        canvas.text(text, centre + Point{0, drop}, ink);
    }
    canvas.text(text, centre, {size, palette::kWheat, Align::centre, true});
}

void fill_around(const Canvas& canvas, const Rect& outer, const Rect& hole, Colour colour) {
    Rect rest = outer;
    canvas.fill(rest.cut_top(std::clamp(hole.y - rest.y, 0.0, rest.h)), colour);
    canvas.fill(rest.cut_bottom(std::clamp(rest.bottom() - hole.bottom(), 0.0, std::max(rest.h, 0.0))), colour);
    canvas.fill(rest.cut_left(std::clamp(hole.x - rest.x, 0.0, rest.w)), colour);
    canvas.fill(rest.cut_right(std::clamp(rest.right() - hole.right(), 0.0, std::max(rest.w, 0.0))), colour);
}

}  // namespace granary
