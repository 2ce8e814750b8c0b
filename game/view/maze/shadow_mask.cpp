#include "game/view/maze/shadow_mask.hpp"

#include <array>
#include <cmath>
#include <vector>

#include "engine/media/pixel_rows.hpp"

namespace granary {

void ShadowMask::add_row(std::span<const std::uint32_t> pixels, Cell to) {
    constexpr unsigned alpha_shift = 24;
    to = to + Cell{kSoftness, kSoftness};
    const int first = std::max(0, -to.x);
    const int end = std::min(static_cast<int>(pixels.size()), shade_.width() - to.x);
    if (to.y < 0 || to.y >= shade_.height() || first >= end) return;
    std::uint8_t* const shade = &shade_[{to.x + first, to.y}];
    const std::uint32_t* const from = pixels.data() + first;
    for (int x = 0; x < end - first; ++x)
        shade[x] = std::max(shade[x], static_cast<std::uint8_t>(from[x] >> alpha_shift));
}

void ShadowMask::add(const Image& caster, const SDL_Rect& part, Cell to) {
    for (int y = 0; y < part.h; ++y) {
        add_row(caster.row(part.y + y).subspan(static_cast<std::size_t>(part.x), static_cast<std::size_t>(part.w)),
                to + Cell{0, y});
    }
}

void ShadowMask::add_leaning(const Image& caster, Cell foot, Point lean) {
    for (int height = 0; height < caster.height(); ++height) {
        const Point fall = lean * height;
        add_row(caster.row(caster.height() - 1 - height),
                foot + Cell{static_cast<int>(fall.x), static_cast<int>(fall.y)});
    }
}

/// Each pixel becomes the mean of a square, at whose top left corner it is then kept.
void ShadowMask::soften() {
    constexpr int side = (2 * kSoftness) + 1;
    const auto tiles = shade_.tiles();
    std::vector<std::uint8_t> before(tiles.size());
    for (const std::size_t stride : {std::size_t{1}, shade_.row(0).size()}) {
        std::copy(tiles.begin(), tiles.end(), before.begin());
        const std::uint8_t* const from = before.data();
        std::uint8_t* const to = tiles.data();
        for (std::size_t at = 0, end = tiles.size() - ((side - 1) * stride); at < end; ++at) {
            std::uint16_t sum = 0;
#pragma GCC unroll 8
            for (std::size_t next = 0; next < side; ++next)
                sum = static_cast<std::uint16_t>(sum + from[at + (next * stride)]);
            to[at] = static_cast<std::uint8_t>(sum / side);
        }
    }
}

void ShadowMask::darken(Image& ground, Colour colour) const {
    constexpr std::size_t shades = 256;
    std::array<std::uint32_t, shades> by_shade{};
    for (std::size_t shade = 0; shade < shades; ++shade)
        by_shade[shade] = Colour{}.mixed(colour, static_cast<double>(shade) / (shades - 1)).argb();
    std::vector<std::uint32_t> factors(shade_.row(0).size());
    for (int y = 0; y < ground.height(); ++y) {
        std::transform(shade_.row(y).begin(), shade_.row(y).end(), factors.begin(),
                       [&by_shade](std::uint8_t shade) { return by_shade[shade]; });
        engine::multiply_row(ground.row(y), factors.data());
    }
}

}  // namespace granary
