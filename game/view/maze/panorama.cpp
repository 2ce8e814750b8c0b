#include "game/view/maze/panorama.hpp"

#include <cmath>
#include <numbers>

#include "game/view/sky.hpp"
#include "game/view/themes.hpp"

namespace granary {

void draw_panorama(engine::Graphics& graphics, Image& frame, const Outlook& outlook, const MapArt& art) {
    constexpr int strips_in_turn = 5;
    constexpr double sun_bearing = 0.66;  // in turns
    constexpr double sun_share = 1.5;     // of the sky's height, with its halo
    constexpr double highest_sun = 0.6;
    constexpr double hills_showing = 0.6;
    constexpr double haze_share = 0.16;
    constexpr int stars = 120;
    constexpr double star_share = 0.05;
    const int height = outlook.horizon;
    const ThemeLook& look = look_of(art.theme);
    if (look.is_underground) {
        frame.fill({0, 0, frame.width(), height}, outlook.haze);
        return;
    }
    const Daylight light = daylight_on(art);
    for (int y = 0; y < height; ++y) frame.fill({0, y, frame.width(), 1}, light.sky_at(1.0 * y / height));

    const auto strip = std::max(1, static_cast<int>(2 * std::numbers::pi * outlook.focal_length / strips_in_turn));
    const int turn = strip * strips_in_turn;
    const double turns = outlook.angle / (2 * std::numbers::pi);
    const auto start = -static_cast<int>((turns - std::floor(turns)) * turn);
    const auto repeat = [&](const Image& image, SDL_Point first, int period, Colour tint) {
        for (int x = start + first.x - period; x < frame.width(); x += period) frame.lay(image, {x, first.y}, tint);
    };
    engine::Random dice(1);
    for (int star = 0; art.lamplight() > 0 && star < stars; ++star) {
        const int side = static_cast<int>(height * star_share) + 1;
        const SDL_Point place{dice.below(turn), dice.below((height / 2) + 1)};
        repeat(graphics.sprite_image("sparkle", side, side), place, turn, Colour{}.faded(art.lamplight()));
    }
    const auto sun = static_cast<int>(height * sun_share);
    repeat(graphics.cached_image("sun " + std::to_string(sun), [sun] { return sun_image(sun); }),
           {static_cast<int>(turn * sun_bearing),
            static_cast<int>(height * (1 - (highest_sun * sun_height(art)))) - (sun / 2)},
           turn, light.sun);
    repeat(graphics.sprite_image(look.clouds, strip, strip), {}, strip, light.distance);
    const Theme hills_of = look.is_outdoors() ? art.theme : Theme::hedge;
    const Image& hills = graphics.sprite_image("far-" + keyword(hills_of), strip + 2, strip);
    repeat(hills, {0, height - static_cast<int>(hills.height() * hills_showing)}, strip, light.distance);

    const auto band = static_cast<int>(height * haze_share);
    for (int y = height - band; y < height; ++y) {
        for (std::uint32_t& pixel : frame.row(y))
            pixel = Colour::hex(pixel).mixed(outlook.haze, 1 - ((height - 1.0 - y) / band)).argb();
    }
}

}  // namespace granary
