#include "engine/media/bare_pixels.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "engine/media/pixel_rows.hpp"

namespace engine {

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
    for (int y = part.y; y < part.y + part.h; ++y)
        blend_row(row_in(part, y), row_at(y - place.y).data() + (part.x - place.x), tint);
}

void BarePixels::light(const SDL_Rect& place, const RowSource& factors_at) const {
    SDL_Rect part{};
    if (SDL_IntersectRect(&place, &clip_, &part) == SDL_FALSE) return;
    for (int y = part.y; y < part.y + part.h; ++y)
        light_row(row_in(part, y), row_in(part, y).data(), factors_at(y - place.y).data(), part.x - place.x);
}

std::span<std::uint32_t> BarePixels::row_in(const SDL_Rect& part, int y) const {
    return pixel_row(*surface_, y).subspan(static_cast<std::size_t>(part.x), static_cast<std::size_t>(part.w));
}

void BarePixels::tile_row(std::span<const Piece> pieces, int side, SDL_Point lit_from,
                          const RowSource& factors_at) const {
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
        const int line = sources.front().place.y + y;
        const std::uint32_t* const factors = factors_at ? factors_at(line - lit_from.y).data() : nullptr;
        for (const Source& source : sources) {
            const auto row = row_in(source.place, line);
            const std::uint32_t* const from = static_cast<const std::uint32_t*>(source.pixels) +
                                              (std::ptrdiff_t{y} * source.pitch / std::ptrdiff_t{sizeof row[0]});
            if (factors != nullptr) {
                light_row(row, from, factors, source.place.x - lit_from.x);
            } else {
                std::memcpy(row.data(), from, row.size_bytes());
            }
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
