#include "game/view/sky.hpp"

#include <array>
#include <cmath>

#include "game/view/themes.hpp"

namespace granary {
namespace {

double hour_on(const MapArt& art) { return art.hour.value_or(look_of(art.theme).first_hour); }

void draw_stars(const Canvas& canvas, const Rect& heights, double brightness) {
    constexpr int count = 36;
    constexpr std::array sides{0.016, 0.022, 0.03};
    engine::Random dice(1);
    for (int star = 0; star < count; ++star) {
        const Point place{share_from(dice), share_from(dice)};
        const double side = std::round(pick(sides, dice) * heights.h) + 1;
        canvas.sprite("sparkle",
                      Rect::around(heights.corner() + Point{place.x * heights.w, place.y * heights.h}, side, side),
                      Colour{}.faded(brightness * (1 - place.y)));
    }
}

}  // namespace

Daylight daylight_on(const MapArt& art) { return art.night ? Daylight::of_night() : Daylight::at(hour_on(art)); }

double sun_height(const MapArt& art) { return art.night ? 1 : 1 - (hour_on(art) * hour_on(art)); }

Image sun_image(int side) {
    struct Ring {
        double radius;  // as a share of the whole one
        double opacity;
    };
    constexpr std::array rings{Ring{1, 0.1}, Ring{0.68, 0.12}, Ring{0.44, 0.16}, Ring{0.32, 1}};
    Image sun(side, side, Image::Alpha::blended);
    const double half = side / 2.0;
    for (int y = 0; y < side; ++y) {
        double x = 0.5 - half;
        for (std::uint32_t& pixel : sun.row(y)) {
            const double out = std::sqrt((x * x) + ((y + 0.5 - half) * (y + 0.5 - half)));
            double opacity = 0;
            for (const Ring& ring : rings) opacity += ring.opacity * std::clamp((ring.radius * half) - out, 0.0, 1.0);
            pixel = Colour{}.faded(opacity).argb();
            ++x;
        }
    }
    return sun;
}

void draw_sky(const Canvas& canvas, const Rect& region, const Rect& frame, double horizon, const MapArt& art) {
    constexpr int band = 4;             // pixels of one colour
    constexpr double sun_share = 0.62;  // of the sky's height, with its halo
    constexpr Point highest{0.13, 0.36};
    constexpr Point lowest{0.42, 0.92};
    const Daylight light = daylight_on(art);
    const double height = std::max(1.0, horizon - frame.y);
    const SDL_Rect all = canvas.pixels(region);
    for (int y = all.y; y < all.y + all.h; y += band)
        canvas.fill({region.x, 1.0 * y, region.w, band}, light.sky_at((y - frame.y) / height));
    if (art.lamplight() > 0) draw_stars(canvas, frame, art.lamplight());
    const auto side = static_cast<int>(std::min(frame.w, frame.h) * sun_share * (art.night ? 0.5 : 1));
    const Point place = lowest + ((highest - lowest) * sun_height(art));
    canvas.texture(canvas.graphics().cached("sun " + std::to_string(side), [side] { return sun_image(side); }),
                   frame.corner() + Point{(place.x * frame.w) - (side / 2.0), (place.y * height) - (side / 2.0)},
                   light.sun);
}

}  // namespace granary
