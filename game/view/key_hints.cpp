#include "game/view/key_hints.hpp"

#include <utility>

#include "engine/media/text_layout.hpp"
#include "game/view/metrics.hpp"

namespace granary {
namespace {

constexpr double kCapHeight = 26.0;
constexpr double kAfterCap = 7;
constexpr double kHintGap = 18;
constexpr TextStyle kHintText{kTextSmall, palette::kCream};
constexpr TextStyle kKeyText{kTextKey, palette::kInk, Align::centre};

double keycap_width(const Canvas& canvas, std::string_view key) {
    constexpr int padding = 18;
    return key.empty() ? 0 : std::max(kCapHeight, canvas.text_width(key, kKeyText) + padding);
}

/// As much of the player's text size as a row of hints is tall enough for.
double hint_zoom(const Canvas& canvas) {
    constexpr double most_zoom = 1.4;
    return std::min(canvas.comfort().text_scale, most_zoom);
}

double row_width(const Canvas& canvas, const std::vector<KeyHint>& hints, double zoom) {
    double width = kHintGap - kGapTight;
    for (const KeyHint& hint : hints)
        width +=
            keycap_width(canvas, hint.key) + kAfterCap + (canvas.text_width(hint.action, kHintText) * zoom) + kHintGap;
    return width;
}

}  // namespace

double draw_keycap(const Canvas& canvas, std::string_view key, Point anchor, Align align) {
    constexpr int radius = 7;
    constexpr double outline = 1.5;
    const double width = keycap_width(canvas, key);
    if (key.empty()) return width;
    const Rect cap{anchor.x - (width * static_cast<int>(align) / 2), anchor.y - (kCapHeight / 2), width, kCapHeight};
    canvas.rounded(cap, radius, palette::kInk);
    canvas.rounded(cap.inset(outline), radius - outline, palette::kCream);
    canvas.text(key, cap.centre(), kKeyText);
    return width;
}

double room_for_keycap(const Canvas& canvas, std::string_view key) {
    return key.empty() ? 0 : keycap_width(canvas, key) + kGapSmall;
}

double width_of(const Canvas& canvas, const std::vector<KeyHint>& hints) {
    return row_width(canvas, hints, hint_zoom(canvas));
}

void draw_hint_lines(const Canvas& canvas, std::string_view text, Rect room, Edge edge) {
    constexpr std::size_t most_lines = 6;
    if (text.empty()) return;
    const TextStyle style{std::round(kHintText.size * hint_zoom(canvas)), kHintText.colour, Align::centre};
    const std::vector<std::string> lines = engine::wrap(canvas, text, room.w - (2 * kHintGap), style, most_lines);
    double width = 0;
    for (const std::string& line : lines) width = std::max(width, canvas.text_width(line, style) + 1);
    const double height = (static_cast<double>(lines.size()) * engine::line_height(style)) + kGap;
    const Rect strip = (edge == Edge::top ? room.cut_top(height) : room.cut_bottom(height))
                           .centred(std::min(room.w, width + (2 * kHintGap)), height);
    canvas.rounded(strip, kGapWide, palette::kHintGround);
    Rows rows(strip.inset(kHintGap, kGap / 2), engine::line_height(style), 0);
    for (const std::string& line : lines) engine::draw_fitted(canvas, line, rows.next(), style);
}

void draw_key_hints(const Canvas& canvas, const std::vector<KeyHint>& hints, Point anchor, Align align) {
    constexpr int margins = 20;
    constexpr double height = 38;
    const double zoom = width_of(canvas, hints) + margins < canvas.bounds().w ? hint_zoom(canvas) : 1;
    double width = row_width(canvas, hints, zoom);
    double excess = std::max(0.0, width + margins - canvas.bounds().w);
    width -= excess;
    double x = anchor.x - (width * static_cast<int>(align) / 2);
    canvas.rounded({x, anchor.y - (height / 2), width, height}, height / 2, palette::kHintGround);
    x += kHintGap - kGapTight;
    for (const KeyHint& hint : hints) {
        x += draw_keycap(canvas, hint.key, {x, anchor.y}) + kAfterCap;
        const double room = (canvas.text_width(hint.action, kHintText) * zoom) - std::exchange(excess, 0);
        engine::draw_fitted(canvas, hint.action, {x, anchor.y - (kLeadHeight / 2), room + 1, kLeadHeight}, kHintText);
        x += room + kHintGap;
    }
}

}  // namespace granary
