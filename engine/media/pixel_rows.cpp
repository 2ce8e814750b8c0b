#include "engine/media/pixel_rows.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace engine {
namespace {

using FourPixels = std::uint32_t __attribute__((vector_size(16)));
/// Two channels of each of four pixels: blue and red, or green and alpha.
using Channels = std::uint16_t __attribute__((vector_size(16)));

constexpr std::uint64_t kTwoAlphas = 0xFF000000FF000000;

Channels blue_red(FourPixels pixels) { return std::bit_cast<Channels>(pixels) & 0xFF; }
Channels green_alpha(FourPixels pixels) { return std::bit_cast<Channels>(pixels) >> 8; }

/// From 0..255 to 0..256, so that a shift divides, and the ends are exact.
Channels as_share(Channels bytes) { return bytes + (bytes >> 7); }

template <bool kIsTinted>
[[gnu::always_inline]] inline FourPixels blended(FourPixels below, FourPixels above, FourPixels tint) {
    Channels low = blue_red(above);
    Channels high = green_alpha(above);
    if constexpr (kIsTinted) {
        low = (low * as_share(blue_red(tint))) >> 8;
        high = (high * as_share(green_alpha(tint))) >> 8;
    }
    const FourPixels alpha = std::bit_cast<FourPixels>(high) >> 16;
    const Channels share = as_share(std::bit_cast<Channels>(alpha | (alpha << 16)));
    const Channels rest = 256 - share;
    return std::bit_cast<FourPixels>((((low * share) + (blue_red(below) * rest)) >> 8) |
                                     (((high * share) + (green_alpha(below) * rest)) & 0xFF00));
}

template <bool kIsTinted>
void blend_pixels(std::span<std::uint32_t> row, const std::uint32_t* from, std::uint32_t tint) {
    const auto blend_at = [&](std::size_t x, std::size_t count) {
        FourPixels below{};
        FourPixels above{};
        std::memcpy(&above, from + x, count * sizeof tint);
        const auto [left, right] = std::bit_cast<std::array<std::uint64_t, 2>>(above);
        if (((left | right) & kTwoAlphas) == 0) return;
        if (kIsTinted || (left & right & kTwoAlphas) != kTwoAlphas) {
            std::memcpy(&below, &row[x], count * sizeof tint);
            above = blended<kIsTinted>(below, above, FourPixels{} + tint);
        }
        std::memcpy(&row[x], &above, count * sizeof tint);
    };
    std::size_t x = 0;
    for (; x + 4 <= row.size(); x += 4) blend_at(x, 4);
    for (; x < row.size(); ++x) blend_at(x, 1);
}

}  // namespace

void blend_row(std::span<std::uint32_t> row, const std::uint32_t* from, Colour tint) {
    tint.argb() == Colour{}.argb() ? blend_pixels<false>(row, from, 0) : blend_pixels<true>(row, from, tint.argb());
}

void multiply_row(std::span<std::uint32_t> row, const std::uint32_t* factors) {
    const auto multiply_at = [&](std::size_t x, std::size_t count) {
        FourPixels pixels{};
        FourPixels by{};
        std::memcpy(&pixels, &row[x], count * sizeof row[0]);
        std::memcpy(&by, factors + x, count * sizeof row[0]);
        const Channels product = ((blue_red(pixels) * as_share(blue_red(by))) >> 8) |
                                 ((green_alpha(pixels) * as_share(green_alpha(by))) & 0xFF00);
        std::memcpy(&row[x], &product, count * sizeof row[0]);
    };
    std::size_t x = 0;
    for (; x + 4 <= row.size(); x += 4) multiply_at(x, 4);
    for (; x < row.size(); ++x) multiply_at(x, 1);
}

}  // namespace engine
