#include "game/view/skin.hpp"

#include "engine/media/text_layout.hpp"

namespace granary {
namespace {

constexpr double kOutline = 3;
constexpr double kLip = 5;
}  // namespace

Rect face_of(const Rect& panel) {
    Rect face = panel.inset(kOutline);
    face.h -= kLip;
    return face;
}

void draw_panel(const Canvas& canvas, const Rect& rect, Colour face, Colour lip) {
    constexpr double largest_radius = 18.0;
    constexpr double radius_share = 0.3;
    constexpr double shadow_opacity = 0.28;
    const double radius = std::min(largest_radius, rect.h * radius_share);
    canvas.rounded({rect.x, rect.bottom() - (2 * radius) + kLip, rect.w, 2 * radius}, radius,
                   palette::kInk.faded(shadow_opacity));
    canvas.rounded(rect, radius, palette::kInk);
    Rect inside = rect.inset(canvas.snapped(kOutline));
    canvas.rounded(inside, radius - kOutline, lip);
    inside.h -= canvas.snapped(kLip);
    canvas.rounded(inside, radius - kOutline, face);
}

void draw_card(const Canvas& canvas, const Rect& rect, bool focused) {
    if (focused) {
        draw_panel(canvas, rect.inset(-kGapTight), palette::kWheat, palette::kFur);
    } else {
        draw_panel(canvas, rect);
    }
}

void draw_well(const Canvas& canvas, const Rect& rect, const std::optional<Rect>& thumb) {
    canvas.rounded(rect, kRadius + 1, palette::kSand);
    canvas.rounded(rect.inset(2), kRadius - 1, palette::kCream);
    if (thumb) canvas.rounded(*thumb, thumb->w / 2, palette::kTimber);
}

double draw_notice(const Canvas& canvas, std::string_view text, double top, const NoticeLook& look) {
    constexpr double widest = 640;
    constexpr std::size_t most_lines = 6;
    constexpr Point padding{20, 14};
    constexpr TextStyle style = body_text(Align::centre);
    const double icon_room = look.icon.empty() ? 0 : kIconLarge;
    const double width = std::min({widest, canvas.text_width(text, style) + kGapTight,
                                   canvas.bounds().w - icon_room - (2 * (padding.x + kGapTight))});
    const double height =
        static_cast<double>(engine::wrap(canvas, text, width, style, most_lines).size()) * engine::line_height(style);
    const Rect panel = Rect{0, top, canvas.bounds().w, height + (2 * padding.y)}.centred(
        width + icon_room + (2 * padding.x), height + (2 * padding.y));
    draw_panel(canvas, panel, look.face, look.lip);
    Rect inside = face_of(panel).centred(width + icon_room, height + 1);
    if (!look.icon.empty())
        canvas.sprite(look.icon, inside.cut_left(icon_room).centred(kIconMedium, kIconMedium).moved({-kGapTight, 0}));
    engine::draw_wrapped(canvas, text, inside, style);
    return panel.bottom();
}

void draw_badge(const Canvas& canvas, const Rect& rect, std::string_view text) {
    constexpr int radii_in_height = 4;
    constexpr double share_of_a_line = 1.4;
    constexpr double text_share = 0.58;
    canvas.rounded(rect, rect.h / radii_in_height, palette::kBarn);
    const double share = std::min(text_share, share_of_a_line / static_cast<double>(text.size()));
    canvas.text(text, rect.centre(), {rect.h * share, palette::kCream, Align::centre});
}

void draw_logo_text(const Canvas& canvas, std::string_view text, Point centre, double size) {
    constexpr int outlines_in_size = 20;
    constexpr double shadow_step = 0.6;
    const double outline = size / outlines_in_size;
    const TextStyle ink{size, palette::kInk, Align::centre, true};
    TextStyle edge = ink;
    edge.outline = outline;
    // An outline is hollow, so the letters themselves fill it, at each depth of the shadow.
    for (const double drop : {0.0, outline * shadow_step, outline * 2 * shadow_step}) {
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
