#include "engine/media/bare_pixels.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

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
void blend_row(std::span<std::uint32_t> row, const std::uint32_t* from, std::uint32_t tint) {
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

std::optional<BarePixels> BarePixels::of(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    SDL_Window* const window = SDL_RenderGetWindow(renderer);
    if (window == nullptr || (info.flags & SDL_RENDERER_SOFTWARE) == 0) return std::nullopt;

    SDL_RenderFlush(renderer);
    SDL_Surface* const surface = SDL_GetWindowSurface(window);
    if (surface == nullptr || surface->format->format != SDL_PIXELFORMAT_RGB888) return std::nullopt;
    SDL_Rect clip{0, 0, surface->w, surface->h};
    if (SDL_RenderIsClipEnabled(renderer) == SDL_TRUE) {
        const SDL_Rect all = clip;
        SDL_Rect wanted{};
        SDL_RenderGetClipRect(renderer, &wanted);
        SDL_IntersectRect(&all, &wanted, &clip);
    }
    return BarePixels(surface, clip);
}

void BarePixels::blend(const SDL_Rect& place, const RowSource& row_at, Colour tint) const {
    SDL_Rect part{};
    if (SDL_IntersectRect(&place, &clip_, &part) == SDL_FALSE) return;
    const auto blend_one = tint.argb() == Colour{}.argb() ? blend_row<false> : blend_row<true>;
    for (int y = part.y; y < part.y + part.h; ++y) {
        blend_one(pixel_row(*surface_, y).subspan(static_cast<std::size_t>(part.x), static_cast<std::size_t>(part.w)),
                  row_at(y - place.y).data() + (part.x - place.x), tint.argb());
    }
}

void BarePixels::tile_row(std::span<const Piece> pieces, int side) const {
    struct Source {
        SDL_Texture* texture;
        SDL_Rect place;
        void* pixels = nullptr;
        int pitch = 0;
    };
    std::vector<Source> sources;
    for (const Piece& piece : pieces) {
        Source source{piece.sheet->handle.get(), {piece.to.x, piece.to.y, side, side}};
        const SDL_Rect whole = source.place;
        if (SDL_IntersectRect(&whole, &clip_, &source.place) == SDL_FALSE) continue;
        const SDL_Rect from{piece.from.x + source.place.x - whole.x, piece.from.y + source.place.y - whole.y,
                            source.place.w, source.place.h};
        if (SDL_LockTexture(source.texture, &from, &source.pixels, &source.pitch) == 0) sources.push_back(source);
    }
    // Line by line across all pieces, since memory is fastest when it is written in order.
    for (int y = 0; !sources.empty() && y < sources.front().place.h; ++y) {
        const auto line = pixel_row(*surface_, sources.front().place.y + y);
        for (const Source& source : sources) {
            std::memcpy(line.data() + source.place.x,
                        static_cast<const char*>(source.pixels) + (std::ptrdiff_t{y} * source.pitch),
                        static_cast<std::size_t>(source.place.w) * sizeof line[0]);
        }
    }
    for (const Source& source : sources) SDL_UnlockTexture(source.texture);
}

void BarePixels::fill(std::span<const SDL_Rect> rects, Colour colour) const {
    std::vector<std::uint32_t> row;
    for (const SDL_Rect& rect : rects) {
        SDL_Rect part{};
        if (SDL_IntersectRect(&rect, &clip_, &part) == SDL_FALSE) continue;
        row.resize(static_cast<std::size_t>(part.w), colour.argb());
        if (colour.a < 255) {
            blend(part, [&row](int /*y*/) { return std::span(row); });
        } else {
            for (int y = part.y; y < part.y + part.h; ++y)
                std::copy(row.begin(), row.end(), pixel_row(*surface_, y).begin() + part.x);
        }
    }
}

}  // namespace engine
