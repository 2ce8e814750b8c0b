#include "game/view/skin.hpp"

#include <utility>

#include "engine/media/text_layout.hpp"

namespace granary {
namespace {

constexpr double kOutline = 3;
constexpr double kLip = 5;
constexpr double kHintGap = 18;
constexpr TextStyle kHintText{17, palette::kCream};
constexpr TextStyle kKeyText{15, palette::kInk, Align::centre};

double keycap_width(const Canvas& canvas, std::string_view key) {
    return key.empty() ? 0 : std::max(26.0, canvas.text_width(key, kKeyText) + 18);
}

/// As much of the player's text size as a row of hints is tall enough for.
double hint_zoom(const Canvas& canvas) { return std::min(canvas.comfort().text_scale, 1.4); }

double row_width(const Canvas& canvas, const std::vector<KeyHint>& hints, double zoom) {
    double width = kHintGap - 4;
    for (const KeyHint& hint : hints)
        width += keycap_width(canvas, hint.key) + 7 + (canvas.text_width(hint.action, kHintText) * zoom) + kHintGap;
    return width;
}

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
    canvas.rounded(rect.inset(kOutline), radius - kOutline, lip);
    canvas.rounded(face_of(rect), radius - kOutline, face);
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

double draw_keycap(const Canvas& canvas, std::string_view key, Point anchor, Align align) {
    const double width = keycap_width(canvas, key);
    if (key.empty()) return width;
    const Rect cap{anchor.x - (width * static_cast<int>(align) / 2), anchor.y - 13, width, 26};
    canvas.rounded(cap, 7, palette::kInk);
    canvas.rounded(cap.inset(1.5), 5.5, palette::kCream);
    canvas.text(key, cap.centre(), kKeyText);
    return width;
}

double width_of(const Canvas& canvas, const std::vector<KeyHint>& hints) {
    return row_width(canvas, hints, hint_zoom(canvas));
}

void draw_key_hints(const Canvas& canvas, const std::vector<KeyHint>& hints, Point anchor, Align align) {
    const double zoom = width_of(canvas, hints) + 20 < canvas.bounds().w ? hint_zoom(canvas) : 1;
    double width = row_width(canvas, hints, zoom);
    double excess = std::max(0.0, width + 20 - canvas.bounds().w);
    width -= excess;
    double x = anchor.x - (width * static_cast<int>(align) / 2);
    canvas.rounded({x, anchor.y - 19, width, 38}, 19, palette::kInk.faded(0.85));
    x += kHintGap - 4;
    for (const KeyHint& hint : hints) {
        x += draw_keycap(canvas, hint.key, {x, anchor.y}) + 7;
        const double room = (canvas.text_width(hint.action, kHintText) * zoom) - std::exchange(excess, 0);
        engine::draw_fitted(canvas, hint.action, {x, anchor.y - 15, room + 1, 30}, kHintText);
        x += room + kHintGap;
    }
}

}  // namespace granary
