#include "game/view/hud.hpp"

#include <fmt/core.h>

#include "engine/media/text_layout.hpp"
#include "game/level/rules.hpp"
#include "game/view/skin.hpp"
#include "game/view/sounds.hpp"
#include "game/view/time_text.hpp"

namespace granary {
namespace {

/// Each digit gets a cell of one width, so that a running clock doesn't jiggle. Returns the width used.
double draw_digits(const Canvas& canvas, std::string_view digits, Point start, double size, Colour colour) {
    double x = start.x;
    for (const char digit : digits) {
        const double cell = size * (digit >= '0' && digit <= '9' ? 0.6 : 0.3);
        canvas.text({&digit, 1}, {x + (cell / 2), start.y}, {size, colour, Align::centre});
        x += cell;
    }
    return x - start.x;
}

void draw_name(const Canvas& canvas, const Rect& panel, const HudText& text) {
    draw_panel(canvas, panel);
    Rect inside = face_of(panel).inset(8, 5);
    if (!text.badge.empty()) draw_badge(canvas, inside.cut_left(40, 6).centred(40, 40), text.badge);
    inside.cut_left(6);
    if (text.can_pause) canvas.sprite("icon-pause", inside.cut_right(26, 4), Colour{}.faded(0.6));
    if (!text.subtitle.empty()) engine::draw_fitted(canvas, text.subtitle, inside.cut_bottom(19), small_text());
    engine::draw_fitted(canvas, text.name, inside, {22, palette::kInk});
}

void draw_clock(const Canvas& canvas, const Rect& panel, const World& world, bool is_untimed, const Strings& strings) {
    constexpr int second = rules::kTicksPerSecond;
    const bool hurry = world.has_started() && world.ticks_left <= kHurrySeconds * second;
    const bool on_the_beat = hurry && world.ticks_left % second > second * 3 / 4;
    draw_panel(canvas, panel);
    Rect inside = face_of(panel).inset(10, 5);
    canvas.sprite("icon-clock", inside.cut_left(42, 8).inset(on_the_beat ? -4 : 0));
    const std::string left = is_untimed ? "-:--" : clock_text(engine::ceil_div(world.ticks_left, second));
    inside.cut_left(
        draw_digits(canvas, left, {inside.x, inside.centre().y}, 32, hurry ? palette::kBarn : palette::kInk), 14);

    Rect used = inside.cut_bottom(20);
    const std::string label = strings("hud.used");
    canvas.text(label, {used.x, used.centre().y}, small_text());
    used.cut_left(canvas.text_width(label, small_text()), 6);
    draw_digits(canvas, fmt::format("{}.{}", clock_text(world.ticks / second), world.ticks % second * 10 / second),
                {used.x, used.centre().y}, small_text().size, palette::kInk);

    Rect bar = inside.centred(inside.w, 17);
    canvas.rounded(bar, bar.h, palette::kInk);
    bar = bar.inset(2);
    canvas.rounded(bar, bar.h, palette::kBark);
    bar.w *= std::min(1.0, 1.0 * world.ticks_left / (world.stage->seconds * second));
    canvas.rounded(bar, bar.h, hurry ? palette::kBarn : palette::kWheat);
}

void draw_counters(const Canvas& canvas, Rect room, const World& world, const HudText& text, const Strings& strings) {
    const TextStyle style{23, palette::kInk};
    struct Counter {
        std::string_view icon;
        std::string value;
        Colour tint{};
    };
    std::vector<Counter> counters;
    if (text.score)
        counters.push_back(
            {text.is_score_a_record ? "icon-trophy" : "icon-star", strings.grouped(std::to_string(*text.score))});
    if (world.stage->grain > 0) counters.push_back({"grain", fmt::format("{}/{}", world.grain, world.stage->grain)});
    for (const Tile key : kKeyTiles) {
        if (world.stage->census[key] > 0)
            counters.push_back(
                {info(key).sprite, "", (world.keys & key_given_by(key)) != 0 ? Colour{} : palette::kBark.faded(0.35)});
    }
    if (counters.empty()) return;

    const auto width_of = [&](const std::string& value) {
        return value.empty() ? -14.0 : 14.0 * (static_cast<double>(value.size()) + 0.6);
    };
    double width = 22;
    for (const Counter& counter : counters) width += 42 + width_of(counter.value);
    const Rect panel = room.cut_right(width);
    draw_panel(canvas, panel);
    Rect inside = face_of(panel).inset(10, 6);
    for (const auto& [icon, value, tint] : counters) {
        canvas.sprite(icon, inside.cut_left(36, 6), tint);
        canvas.text(value, {inside.cut_left(width_of(value)).x, inside.centre().y}, style);
    }
}

}  // namespace

void draw_hud(const Canvas& canvas, const World& world, const HudText& text, const Strings& strings) {
    const bool is_untimed = text.is_untimed || !world.stage->has_time_limit;
    const Rect band = Rect{0, 0, canvas.bounds().w, kHudHeight + 6}.inset(14, 10);
    const Rect clock = band.centred(world.stage->seconds < 600 || is_untimed ? 310 : 370, band.h);
    draw_name(canvas, {band.x, band.y, std::min(320.0, clock.x - band.x - 12), band.h}, text);
    draw_clock(canvas, clock, world, is_untimed, strings);
    draw_counters(canvas, band, world, text, strings);
}

}  // namespace granary
