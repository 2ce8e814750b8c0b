#include "game/view/hud.hpp"

#include <fmt/format.h>

#include "engine/media/text_layout.hpp"
#include "game/files/values.hpp"
#include "game/level/rules.hpp"
#include "game/view/skin.hpp"
#include "game/view/sounds.hpp"
#include "game/view/time_text.hpp"

namespace granary {
namespace {

constexpr double kPanelPadding = 5;
constexpr double kPanelMargin = 10;
constexpr double kSecondRow = 68;  // an upright phone has the clock there

/// Each digit gets a cell of one width, so that a running clock doesn't jiggle. Returns the width used.
double draw_digits(const Canvas& canvas, std::string_view digits, Point start, double size, Colour colour) {
    constexpr double digit_width = 0.6;
    constexpr double mark_width = 0.3;
    double x = start.x;
    for (const char digit : digits) {
        const double cell = size * (digit >= '0' && digit <= '9' ? digit_width : mark_width);
        canvas.text({&digit, 1}, {x + (cell / 2), start.y}, {size, colour, Align::centre});
        x += cell;
    }
    return x - start.x;
}

void draw_name(const Canvas& canvas, const Rect& panel, const HudText& text) {
    constexpr double badge_side = 40;
    constexpr double pause_side = 26;
    constexpr double pause_opacity = 0.6;
    constexpr int subtitle_height = 19;
    constexpr double name_size = 22;
    draw_panel(canvas, panel);
    Rect inside = face_of(panel).inset(kGapSmall, kPanelPadding);
    if (!text.badge.empty())
        draw_badge(canvas, inside.cut_left(badge_side, kWellPadding).centred(badge_side, badge_side), text.badge);
    inside.cut_left(kWellPadding);
    if (text.can_pause)
        canvas.sprite("icon-pause", inside.cut_right(pause_side, kGapTight), Colour{}.faded(pause_opacity));
    if (!text.subtitle.empty())
        engine::draw_fitted(canvas, text.subtitle, inside.cut_bottom(subtitle_height), small_text());
    engine::draw_fitted(canvas, text.name, inside, {name_size, palette::kInk});
}

void draw_clock(const Canvas& canvas, const Rect& panel, const World& world, const HudText& text,
                const Strings& strings) {
    const bool is_untimed = text.is_untimed || !world.stage->has_time_limit;
    constexpr int icon_side = 42;
    constexpr int digits_size = 32;
    constexpr int used_height = 20;
    constexpr int tenths = 10;
    constexpr int bar_height = 17;
    constexpr int second = rules::kTicksPerSecond;
    constexpr int beat_ticks = 15;
    const bool hurry = world.has_started() && world.ticks_left <= kHurrySeconds * second;
    const bool on_the_beat = hurry && world.ticks_left % second > second - beat_ticks;
    draw_panel(canvas, panel);
    Rect inside = face_of(panel).inset(kPanelMargin, kPanelPadding);
    canvas.sprite("icon-clock", inside.cut_left(icon_side, kGapSmall).inset(on_the_beat ? -kGapTight : 0));
    const std::string left = is_untimed ? "-:--" : clock_text(engine::ceil_div(world.ticks_left, second));
    inside.cut_left(
        draw_digits(canvas, left, {inside.x, inside.centre().y}, digits_size, hurry ? palette::kBarn : palette::kInk),
        kGap);

    Rect used = inside.cut_bottom(used_height);
    if (world.stage->is_step_puzzle()) {
        engine::draw_fitted(canvas,
                            strings(text.par_moves ? "hud.count-of-par" : "hud.count",
                                    {{"moves", world.pieces.moves}, {"par", text.par_moves.value_or(0)}}),
                            used, small_text());
    } else {
        const std::string label =
            text.par ? strings("hud.par", {{"par", decimal_text(*text.par)}}) : strings("hud.used");
        const std::string digits =
            fmt::format("{}.{}", clock_text(world.ticks / second), world.ticks % second * tenths / second);
        if (!text.par)
            engine::draw_fitted(canvas, label, used.cut_left(canvas.text_width(label, small_text()) + 1, kWellPadding),
                                small_text());
        used.cut_left(draw_digits(canvas, digits, {used.x, used.centre().y}, small_text().size, palette::kInk),
                      kWellPadding);
        if (text.par) engine::draw_fitted(canvas, label, used, small_text());
    }

    Rect bar = inside.centred(inside.w, bar_height);
    canvas.rounded(bar, bar.h, palette::kInk);
    bar = bar.inset(2);
    canvas.rounded(bar, bar.h, palette::kBark);
    bar.w *= std::min(1.0, 1.0 * world.ticks_left / (world.stage->seconds * second));
    canvas.rounded(bar, bar.h, hurry ? palette::kBarn : palette::kWheat);
}

/// In place of the clock, in a puzzle that has no use for one.
void draw_moves(const Canvas& canvas, const Rect& panel, int moves, std::optional<int> par, const Strings& strings) {
    constexpr int icon_side = 42;
    constexpr int digits_size = 32;
    constexpr double digits_width = 58;
    constexpr int label_height = 20;
    constexpr int bar_height = 17;
    draw_panel(canvas, panel);
    Rect inside = face_of(panel).inset(kPanelMargin, kPanelPadding);
    canvas.sprite("icon-paws", inside.cut_left(icon_side, kGapSmall));
    inside.cut_left(std::max(digits_width, draw_digits(canvas, std::to_string(moves), {inside.x, inside.centre().y},
                                                       digits_size, palette::kInk)),
                    kGapSmall);
    engine::draw_fitted(canvas, strings(par ? "hud.moves-and-par" : "hud.moves", {{"par", par.value_or(0)}}),
                        par ? inside.cut_bottom(label_height) : inside, small_text());
    if (!par) return;
    Rect bar = inside.centred(inside.w, bar_height);
    canvas.rounded(bar, bar.h, palette::kInk);
    bar = bar.inset(2);
    canvas.rounded(bar, bar.h, palette::kBark);
    bar.w *= std::min(1.0, 1.0 * moves / std::max(1, *par));
    if (moves > 0) canvas.rounded(bar, bar.h, moves > *par ? palette::kBarn : palette::kWheat);
}

void draw_middle(const Canvas& canvas, const Rect& panel, const World& world, const HudText& text,
                 const Strings& strings) {
    const bool has_clock = !world.stage->is_step_puzzle() || (world.stage->has_time_limit && !text.is_untimed);
    has_clock ? draw_clock(canvas, panel, world, text, strings)
              : draw_moves(canvas, panel, world.pieces.moves, text.par_moves, strings);
}

struct DrawnCounters {
    double width = 0;
    std::optional<Point> grain{};
};

DrawnCounters draw_counters(const Canvas& canvas, Rect room, const World& world, const HudText& text,
                            const Strings& strings) {
    constexpr double missing_opacity = 0.35;
    constexpr double digit_width = 14.0;
    constexpr double spare_digits = 0.6;
    const TextStyle style{kTextLarge, palette::kInk};
    struct Counter {
        std::string_view icon;
        std::string value;
        Colour tint{};
    };
    std::vector<Counter> counters;
    if (text.score && shape_of(canvas) != ScreenShape::upright)
        counters.push_back(
            {text.is_score_a_record ? "icon-trophy" : "icon-star", strings.grouped(std::to_string(*text.score))});
    if (world.stage->aim == Aim::plates) {
        const auto sacks = world.pieces.sacks.all();
        const auto covered = std::count_if(sacks.begin(), sacks.end(),
                                           [&](Place sack) { return is_plate(world.tile_at(cell_of_place(sack))); });
        counters.push_back({"plate-p-up", fmt::format("{}/{}", covered, world.stage->plate_count())});
    }
    if (world.stage->need.sacks > 0)
        counters.push_back({"sack-push", fmt::format("{}/{}", world.pieces.stored, world.stage->need.sacks)});
    if (world.stage->grain > 0) counters.push_back({"grain", fmt::format("{}/{}", world.grain, world.stage->grain)});
    for (const Tile key : kKeyTiles) {
        if (world.stage->census[key] > 0)
            counters.push_back(
                {info(key).sprite, "",
                 (world.keys & key_given_by(key)) != 0 ? Colour{} : palette::kBark.faded(missing_opacity)});
    }
    if (counters.empty()) return {};

    const auto width_of = [&](const std::string& value) {
        return value.empty() ? -digit_width : digit_width * (static_cast<double>(value.size()) + spare_digits);
    };
    double width = 2 * kPanelMargin + 2;
    for (const Counter& counter : counters) width += kIconLarge + kWellPadding + width_of(counter.value);
    if (width > room.w && text.score) {  // the score gives way to what the level needs
        HudText without_score = text;
        without_score.score.reset();
        return draw_counters(canvas, room, world, without_score, strings);
    }
    const Rect panel = room.cut_right(width);
    draw_panel(canvas, panel);
    Rect inside = face_of(panel).inset(kPanelMargin, kWellPadding);
    DrawnCounters drawn{width};
    for (const auto& [icon, value, tint] : counters) {
        if (icon == "grain") drawn.grain = Point{inside.x + (kIconLarge / 2), inside.centre().y};
        canvas.sprite(icon, inside.cut_left(kIconLarge, kWellPadding), tint);
        canvas.text(value, {inside.cut_left(width_of(value)).x, inside.centre().y}, style);
    }
    return drawn;
}

}  // namespace

std::optional<Point> draw_hud(const Canvas& canvas, const World& world, const HudText& text, const Strings& strings) {
    constexpr int margin = 14;
    constexpr int ten_minutes = 600;
    constexpr double clock_width = 310;
    constexpr double long_clock_width = 370;
    constexpr double widest_name = 320.0;
    const bool is_untimed = text.is_untimed || !world.stage->has_time_limit;
    Rect band = Rect{0, 0, canvas.bounds().w, kHudHeight + kWellPadding}.inset(margin, kPanelMargin);
    const double width = world.stage->seconds < ten_minutes || is_untimed ? clock_width : long_clock_width;
    if (shape_of(canvas) == ScreenShape::upright) {
        draw_middle(canvas, band.moved({0, kSecondRow}), world, text, strings);
        const DrawnCounters counters = draw_counters(canvas, band, world, text, strings);
        band.cut_right(counters.width, counters.width > 0 ? kGapTight : 0);
        draw_name(canvas, band, text);
        return counters.grain;
    }
    const Rect clock = band.centred(width, band.h);
    draw_name(canvas, {band.x, band.y, std::min(widest_name, clock.x - band.x - kGap), band.h}, text);
    draw_middle(canvas, clock, world, text, strings);
    band.cut_left(clock.right() - band.x, kGapTight);
    return draw_counters(canvas, band, world, text, strings).grain;
}

double hud_height(const Canvas& canvas) {
    return kHudHeight + (shape_of(canvas) == ScreenShape::upright ? kSecondRow : 0);
}

void draw_sign_text(const Canvas& canvas, std::string_view text) {
    draw_notice(canvas, text, hud_height(canvas) + kGapSmall, {palette::kStraw, palette::kTimber, "sign"});
}

}  // namespace granary
