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

template <class Work>
void BarePixels::each_row(const SDL_Rect& place, const RowSource& row_at, const Work& work) const {
    SDL_Rect part{};
    if (SDL_IntersectRect(&place, &clip_, &part) == SDL_FALSE) return;
    for (int y = part.y; y < part.y + part.h; ++y) {
        work(pixel_row(*surface_, y).subspan(static_cast<std::size_t>(part.x), static_cast<std::size_t>(part.w)),
             row_at(y - place.y).data() + (part.x - place.x));
    }
}

void BarePixels::blend(const SDL_Rect& place, const RowSource& row_at, Colour tint) const {
    each_row(place, row_at,
             [tint](std::span<std::uint32_t> row, const std::uint32_t* from) { blend_row(row, from, tint); });
}

void BarePixels::multiply(const SDL_Rect& place, const RowSource& row_at) const {
    each_row(place, row_at, multiply_row);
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
