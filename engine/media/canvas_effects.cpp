#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <vector>

#include "engine/media/canvas.hpp"

namespace engine {
namespace {

void light_bare(const BarePixels& bare, const SDL_Rect& place, const TileMap<Colour>& colours) {
    constexpr int flat_side = 16;  // pixels that get the same light, each way
    const auto between = [](int pixel, int pixels, int count) {
        const double at = 1.0 * pixel * (count - 1) / pixels;
        return std::pair(static_cast<int>(at), at - std::floor(at));
    };
    std::vector<std::uint32_t> row(static_cast<std::size_t>(place.w) + flat_side);
    bare.multiply(place, [&, band = -1](int y) mutable {
        if (std::exchange(band, y / flat_side) == y / flat_side) return std::span(row);
        const auto down = between(band * flat_side, place.h, colours.height());
        const auto colour_at = [&](int column) {
            return colours[{column, down.first}].mixed(colours[{column, down.first + 1}], down.second);
        };
        for (int x = 0; x < place.w; x += flat_side) {
            const auto [column, share] = between(x, place.w, colours.width());
            std::fill_n(row.begin() + x, flat_side, colour_at(column).mixed(colour_at(column + 1), share).argb());
        }
        return std::span(row);
    });
}

void light_by_triangles(SDL_Renderer* renderer, const SDL_Rect& place, const TileMap<Colour>& colours) {
    const Cell last = colours.area().last;
    std::vector<SDL_Vertex> corners;
    std::vector<int> triangles;
    colours.area().each([&](Cell at) {
        const SDL_Point pixel{place.x + (place.w * at.x / last.x), place.y + (place.h * at.y / last.y)};
        const Colour colour = colours[at];
        const auto own = static_cast<int>(corners.size());
        const int below = own + colours.width();
        corners.push_back(
            {{static_cast<float>(pixel.x), static_cast<float>(pixel.y)}, {colour.r, colour.g, colour.b, 255}, {}});
        if (at.x < last.x && at.y < last.y)
            triangles.insert(triangles.end(), {own, own + 1, below, own + 1, below + 1, below});
    });
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_MOD);
    SDL_RenderGeometry(renderer, nullptr, corners.data(), static_cast<int>(corners.size()), triangles.data(),
                       static_cast<int>(triangles.size()));
}

void turn_bare(const BarePixels& bare, const Image& image, const SDL_Rect& place, double angle, Colour tint) {
    constexpr int fraction_bits = 16;
    const auto fixed = [](double pixels) { return static_cast<int>(pixels * (1 << fraction_bits)); };
    const Point along{std::cos(angle), -std::sin(angle)};
    const SDL_Point stride{fixed(along.x), fixed(along.y)};
    const auto width = static_cast<unsigned>(image.width());
    const auto height = static_cast<unsigned>(image.height());
    const std::uint32_t* const pixels = image.row(0).data();
    const std::size_t pitch = static_cast<std::size_t>(image.surface()->pitch) / sizeof pixels[0];
    std::vector<std::uint32_t> row(static_cast<std::size_t>(place.w));
    const auto row_at = [&](int y) {
        const Point start = Point{width / 2.0, height / 2.0} + (along * (0.5 - (place.w / 2.0))) +
                            (Point{-along.y, along.x} * (y + 0.5 - (place.h / 2.0)));
        SDL_Point at{fixed(start.x), fixed(start.y)};
        for (std::uint32_t& pixel : row) {
            const auto across = static_cast<unsigned>(at.x >> fraction_bits);
            const auto down = static_cast<unsigned>(at.y >> fraction_bits);
            pixel = across < width && down < height ? pixels[(down * pitch) + across] : 0;
            at = {at.x + stride.x, at.y + stride.y};
        }
        return std::span(row);
    };
    bare.blend(place, row_at, tint);
}

}  // namespace

void Canvas::light(const Rect& rect, const TileMap<Colour>& colours) const {
    const SDL_Rect place = pixels(rect);
    if (SDL_RectEmpty(&place) == SDL_TRUE) return;
    const auto bare = BarePixels::of(graphics_->renderer());
    bare ? light_bare(*bare, place, colours) : light_by_triangles(graphics_->renderer(), place, colours);
}

void Canvas::turned_sprite(std::string_view name, const Rect& rect, double angle, Colour tint) const {
    SDL_Rect place = pixels(rect);
    const SDL_Rect size = pixels({0, 0, rect.w, rect.h});  // apart from its place, so that it keeps one image
    place = {place.x, place.y, size.w, size.h};
    if (SDL_RectEmpty(&place) == SDL_TRUE) return;
    if (const auto bare = BarePixels::of(graphics_->renderer())) {
        turn_bare(*bare, graphics_->sprite_image(name, size.w, size.h), place, angle, tint);
        return;
    }
    SDL_Texture* const handle = graphics_
                                    ->cached(fmt::format("turned {} {} {}", name, size.w, size.h),
                                             [&] { return graphics_->load_sprite(name, size.w, size.h); })
                                    .handle.get();
    SDL_SetTextureScaleMode(handle, SDL_ScaleModeLinear);
    SDL_SetTextureColorMod(handle, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(handle, tint.a);
    clipped(rect, [&] {
        SDL_RenderCopyEx(graphics_->renderer(), handle, nullptr, &place, angle * 180 / std::numbers::pi, nullptr,
                         SDL_FLIP_NONE);
    });
}

}  // namespace engine
