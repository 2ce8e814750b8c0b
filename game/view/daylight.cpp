#include "game/view/daylight.hpp"

#include <array>

#include "game/level/rules.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr Daylight light_of(const std::array<std::uint32_t, sizeof(Daylight) / sizeof(Colour)>& colours) {
    std::size_t next = 0;
    const auto colour = [&] { return Colour::hex(colours[next++]); };
    return {colour(), colour(), colour(), colour(), colour(), colour(), colour()};
}

/// Evenly through the day: midday, afternoon, gold, sunset and dusk.
constexpr std::array kHoursOfDay{
    light_of({0xFFFFF6, 0xFFFAEC, 0xFFFFFF, 0x86C0E0, 0xB2DCE8, 0xF0EED4, 0xFFFBEA}),
    light_of({0xFFFBE4, 0xFFF0DA, 0xFFFCF2, 0x8CC0DE, 0xBADEE4, 0xF8ECC8, 0xFFF7E2}),
    light_of({0xFFF0BE, 0xFFD8B4, 0xFFE6BE, 0x8EA0D2, 0xEAC8A6, 0xFFDE96, 0xFFF2CC}),
    light_of({0xFFD2A8, 0xCE9EB4, 0xE8B0AC, 0x563A86, 0xDC7C7E, 0xFCBC66, 0xFFEAC4}),
    light_of({0xDCB4D0, 0x7088D0, 0x8C80B8, 0x262456, 0x6E4890, 0xEC8C70, 0xFFB890}),
};
constexpr Daylight kMoonlight = light_of({0xC0C4F0, 0xA0A8E0, 0x6068B0, 0x0B0A1E, 0x23203F, 0x3C3C74, 0xE4E8FF});

}  // namespace

Daylight Daylight::at(double hour) {
    const double place = std::clamp(hour, 0.0, 1.0) * static_cast<double>(kHoursOfDay.size() - 1);
    const std::size_t earlier = std::min(static_cast<std::size_t>(place), kHoursOfDay.size() - 2);
    const auto mixed = [&](Colour Daylight::* part) {
        return (kHoursOfDay[earlier].*part).mixed(kHoursOfDay[earlier + 1].*part, place - static_cast<double>(earlier));
    };
    return {mixed(&Daylight::sunny_side), mixed(&Daylight::shady_side), mixed(&Daylight::distance),
            mixed(&Daylight::zenith),     mixed(&Daylight::sky),        mixed(&Daylight::horizon),
            mixed(&Daylight::sun)};
}

Daylight Daylight::of_night() { return kMoonlight; }

Colour Daylight::sky_at(double down) const {
    const double halves = 2 * std::clamp(down, 0.0, 1.0);
    return halves < 1 ? zenith.mixed(sky, halves) : sky.mixed(horizon, halves - 1);
}

double hour_of(const Environment& world, Theme theme) {
    const ThemeLook& look = look_of(theme);
    if (!world.stage->has_time_limit) return look.resting_hour;
    const double left = std::clamp(1.0 * world.ticks_left / (world.stage->seconds * rules::kTicksPerSecond), 0.0, 1.0);
    return 1 - ((1 - look.first_hour) * left);
}

double lamplight_at(double hour) {
    constexpr double first_lit = 0.6;
    constexpr double hours_to_full = 0.2;
    return std::clamp((hour - first_lit) / hours_to_full, 0.0, 1.0);
}

TileMap<Colour> tints_at(double hour, double strength) {
    constexpr Cell samples{7, 5};
    constexpr double across_share = 0.65;  // of the way from sun to shade; the rest is downwards
    constexpr double vignette = 0.3;
    constexpr double spared_in_middle = 0.35;  // where the level is
    constexpr Colour corner_shade = Colour::hex(0x6A6488);
    const Daylight light = Daylight::at(hour);
    TileMap<Colour> colours(samples.x, samples.y, {});
    colours.area().each([&](Cell at) {
        const Point place{1.0 * at.x / (samples.x - 1), 1.0 * at.y / (samples.y - 1)};
        const Point out = place - Point{0.5, 0.5};
        const double outness = 2 * ((out.x * out.x) + (out.y * out.y));
        colours[at] = Colour{}.mixed(
            light.sunny_side.mixed(light.shady_side, (place.x * across_share) + (place.y * (1 - across_share)))
                .mixed(corner_shade, vignette * outness * outness),
            strength * (1 - (spared_in_middle * std::max(0.0, 1 - (2 * outness)))));
    });
    return colours;
}

}  // namespace granary
