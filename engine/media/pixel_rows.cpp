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

[[gnu::always_inline]] inline FourPixels loaded(const std::uint32_t* from, std::size_t count = 4) {
    FourPixels pixels{};
    std::memcpy(&pixels, from, count * sizeof from[0]);
    return pixels;
}

[[gnu::always_inline]] inline void store(FourPixels pixels, std::uint32_t* to, std::size_t count = 4) {
    std::memcpy(to, &pixels, count * sizeof to[0]);
}

[[gnu::always_inline]] inline FourPixels multiplied(FourPixels pixels, FourPixels by) {
    return std::bit_cast<FourPixels>(((blue_red(pixels) * as_share(blue_red(by))) >> 8) |
                                     ((green_alpha(pixels) * as_share(green_alpha(by))) & 0xFF00));
}

bool are_clear(FourPixels pixels) {
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(pixels);
    return ((halves[0] | halves[1]) & kTwoAlphas) == 0;
}
bool are_opaque(FourPixels pixels) { return are_clear(~pixels); }

/// Most of a sprite is clear or opaque, and that is found for sixteen pixels at once.
template <bool kIsTinted>
void blend_pixels(std::span<std::uint32_t> row, const std::uint32_t* from, std::uint32_t tint) {
    constexpr std::size_t run = 16;
    const FourPixels tints = FourPixels{} + tint;
    const bool covers = !kIsTinted || are_opaque(tints);
    std::uint32_t* const to = row.data();
    const auto blend_at = [&](std::size_t x, std::size_t count) {
        store(blended<kIsTinted>(loaded(to + x, count), loaded(from + x, count), tints), to + x, count);
    };
    std::size_t x = 0;
    for (; x + run <= row.size(); x += run) {
        const std::array above{loaded(from + x), loaded(from + x + 4), loaded(from + x + 8), loaded(from + x + 12)};
        if (are_clear(above[0] | above[1] | above[2] | above[3])) continue;
        if (covers && are_opaque(above[0] & above[1] & above[2] & above[3])) {
#pragma GCC unroll 4
            for (std::size_t i = 0; i < above.size(); ++i)
                store(kIsTinted ? multiplied(above[i], tints) : above[i], to + x + (4 * i));
        } else {
#pragma GCC unroll 4
            for (std::size_t i = 0; i < run; i += 4) blend_at(x + i, 4);
        }
    }
    for (; x + 4 <= row.size(); x += 4) blend_at(x, 4);
    for (; x < row.size(); ++x) blend_at(x, 1);
}

}  // namespace

void blend_row(std::span<std::uint32_t> row, const std::uint32_t* from, Colour tint) {
    tint.argb() == Colour{}.argb() ? blend_pixels<false>(row, from, 0) : blend_pixels<true>(row, from, tint.argb());
}

void multiply_row(std::span<std::uint32_t> row, const std::uint32_t* factors) {
    std::uint32_t* const to = row.data();
    std::size_t x = 0;
    for (; x + 4 <= row.size(); x += 4) store(multiplied(loaded(to + x), loaded(factors + x)), to + x);
    for (; x < row.size(); ++x) store(multiplied(loaded(to + x, 1), loaded(factors + x, 1)), to + x, 1);
}

void light_row(std::span<std::uint32_t> row, const std::uint32_t* from, const std::uint32_t* factors, int first) {
    constexpr auto run = static_cast<std::size_t>(kPixelsLitAlike);
    std::uint32_t* const to = row.data();
    // Runs begin with the row, so a factor may reach half a run too far. Neighbouring ones hardly differ.
    const std::uint32_t* factor = factors + ((first + (kPixelsLitAlike / 2)) / kPixelsLitAlike);
    std::size_t x = 0;
    for (; x + run <= row.size(); x += run, ++factor) {
        const FourPixels by = FourPixels{} + *factor;
        __builtin_prefetch(from + row.size() + x);  // the source's next row most likely follows
        __builtin_prefetch(to + row.size() + x, 1);
#pragma GCC unroll 4
        for (std::size_t i = 0; i < run; i += 4) store(multiplied(loaded(from + x + i), by), to + x + i);
    }
    for (; x < row.size(); ++x) store(multiplied(loaded(from + x, 1), FourPixels{} + *factor), to + x, 1);
}

}  // namespace engine
