#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <vector>

#include "engine/media/canvas.hpp"
#include "engine/media/pixel_rows.hpp"

namespace engine {
namespace {

/// The factors for each row of `place`, as `light_row` takes them.
RowSource factors_over(const SDL_Rect& place, const TileMap<Colour>& colours) {
    constexpr int rows_alike = 2 * kPixelsLitAlike;  // light changes more slowly downwards
    const auto runs = static_cast<std::size_t>(place.w / kPixelsLitAlike) + 2;
    return [place, &colours, factors = std::vector<std::uint32_t>(runs),
            line = std::vector<Colour>(colours.row(0).size()), band = -1](int y) mutable {
        if (std::exchange(band, y / rows_alike) == y / rows_alike) return std::span(factors);
        const double down = 1.0 * band * rows_alike * (colours.height() - 1) / place.h;
        const auto above = colours.row(static_cast<int>(down));
        const auto below = colours.row(static_cast<int>(down) + 1);
        for (std::size_t i = 0; i < line.size(); ++i) line[i] = above[i].mixed(below[i], down - static_cast<int>(down));
        const double stride = 1.0 * kPixelsLitAlike * (colours.width() - 1) / place.w;
        const double end = colours.width() - 1;
        double across = 0;
        for (std::uint32_t& factor : factors) {
            const auto left = static_cast<std::size_t>(std::min(across, end - 1));
            factor = line[left].mixed(line[left + 1], across - static_cast<double>(left)).argb();
            across = std::min(end, across + stride);
        }
        return std::span(factors);
    };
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

constexpr int kTurnedRun = 16;  // pixels

/// A pixel for each square of a run's side, which is set if the image has anything in or beside that square.
Image cover_of(const Image& image) {
    constexpr unsigned alpha_shift = 24;
    Image cover((image.width() / kTurnedRun) + 1, (image.height() / kTurnedRun) + 1, Image::Alpha::blended);
    TileMap<std::uint8_t> filled(cover.width(), cover.height(), 0);
    for (int y = 0; y < image.height(); ++y) {
        int x = 0;
        for (const std::uint32_t pixel : image.row(y))
            filled[{x++ / kTurnedRun, y / kTurnedRun}] |= static_cast<std::uint8_t>(pixel >> alpha_shift);
    }
    filled.area().each([&](Cell at) {
        if (filled[at] != 0) cover.fill({at.x - 1, at.y - 1, 3, 3}, {});
    });
    return cover;
}

void turn_bare(const BarePixels& bare, const Image& image, const Image& cover, const SDL_Rect& place, double angle,
               Colour tint) {
    constexpr int fraction_bits = 16;
    const auto fixed = [](double pixels) { return static_cast<int>(pixels * (1 << fraction_bits)); };
    const Point along{std::cos(angle), -std::sin(angle)};
    const SDL_Point stride{fixed(along.x), fixed(along.y)};
    const auto width = static_cast<unsigned>(image.width());
    const auto height = static_cast<unsigned>(image.height());
    const std::uint32_t* const pixels = image.row(0).data();
    const std::size_t pitch = static_cast<std::size_t>(image.surface()->pitch) / sizeof pixels[0];
    std::vector<std::uint32_t> row(static_cast<std::size_t>(ceil_div(place.w, kTurnedRun)) * kTurnedRun);
    const auto row_at = [&](int y) {
        const Point start = Point{width / 2.0, height / 2.0} + (along * (0.5 - (place.w / 2.0))) +
                            (Point{-along.y, along.x} * (y + 0.5 - (place.h / 2.0)));
        SDL_Point at{fixed(start.x), fixed(start.y)};
        std::fill(row.begin(), row.end(), 0);
        for (std::size_t run = 0; run < row.size(); run += kTurnedRun) {
            const auto square = [](int from, int step, int squares) {
                return std::clamp(((from + (step * kTurnedRun / 2)) >> fraction_bits) / kTurnedRun, 0, squares - 1);
            };
            const bool is_clear =
                cover.row(square(at.y, stride.y,
                                 cover.height()))[static_cast<std::size_t>(square(at.x, stride.x, cover.width()))] == 0;
            for (int i = 0; !is_clear && i < kTurnedRun; ++i) {
                const auto across = static_cast<unsigned>((at.x + (i * stride.x)) >> fraction_bits);
                const auto down = static_cast<unsigned>((at.y + (i * stride.y)) >> fraction_bits);
                if (across < width && down < height)
                    row[run + static_cast<std::size_t>(i)] = pixels[(down * pitch) + across];
            }
            at = {at.x + (kTurnedRun * stride.x), at.y + (kTurnedRun * stride.y)};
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
    bare ? bare->light(place, factors_over(place, colours)) : light_by_triangles(graphics_->renderer(), place, colours);
}

void Canvas::lit_tiles(std::span<const std::vector<Piece>> rows, int side, const Rect& rect,
                       const TileMap<Colour>& colours) const {
    clipped(rect, [&] {
        const auto bare = BarePixels::of(graphics_->renderer());
        const SDL_Rect place = pixels(rect);
        const RowSource factors = factors_over(place, colours);
        for (const std::vector<Piece>& row : rows)
            bare ? bare->tile_row(row, side, {place.x, place.y}, factors) : tile_row(row, side);
        if (!bare) light(rect, colours);
    });
}

void Canvas::turned_sprite(std::string_view name, const Rect& rect, double angle, Colour tint) const {
    SDL_Rect place = pixels(rect);
    const SDL_Rect size = pixels({0, 0, rect.w, rect.h});  // apart from its place, so that it keeps one image
    place = {place.x, place.y, size.w, size.h};
    if (SDL_RectEmpty(&place) == SDL_TRUE) return;
    if (const auto bare = BarePixels::of(graphics_->renderer())) {
        const Image& image = graphics_->sprite_image(name, size.w, size.h);
        const Image& cover = graphics_->cached_image(fmt::format("cover {} {} {}", name, size.w, size.h),
                                                     [&] { return cover_of(image); });
        turn_bare(*bare, image, cover, place, angle, tint);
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
