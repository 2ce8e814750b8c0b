#include "game/view/key_hints.hpp"

#include <utility>

#include "engine/media/text_layout.hpp"

namespace granary {
namespace {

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
