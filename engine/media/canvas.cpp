#include "engine/media/canvas.hpp"

#include <fmt/format.h>

#include <cmath>

namespace engine {
namespace {

int whole(double pixels) { return static_cast<int>(std::floor(pixels + 0.5)); }

Colour black_or_white(Colour colour) {
    const std::uint8_t level = (3 * colour.r) + (6 * colour.g) + colour.b > 1600 ? 255 : 0;
    return {level, level, level, colour.a};
}

Image white_disc(int radius) {
    Image disc(2 * radius, 2 * radius, Image::Alpha::blended);
    for (int y = 0; y < disc.height(); ++y) {
        int x = 0;
        for (std::uint32_t& pixel : disc.row(y)) {
            pixel = Colour{}.faded(radius + 0.5 - std::hypot(x++ + 0.5 - radius, y + 0.5 - radius)).argb();
        }
    }
    return disc;
}

}  // namespace

Rect Canvas::bounds() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(graphics_->renderer(), &width, &height);
    return {0, 0, width / scale_, height / scale_};
}

SDL_Rect Canvas::pixels(const Rect& rect) const {
    const int x = whole(rect.x * scale_);
    const int y = whole(rect.y * scale_);
    return {x, y, whole(rect.right() * scale_) - x, whole(rect.bottom() * scale_) - y};
}

double Canvas::snapped(double length) const { return std::max(1, whole(length * scale_)) / scale_; }

void Canvas::fill_pixels(const SDL_Rect& rect, Colour colour) const {
    if (rect.w > 0 && rect.h > 0) fill_all({&rect, 1}, colour);
}

void Canvas::fill_all(std::span<const SDL_Rect> pixel_rects, Colour colour) const {
    if (pixel_rects.empty()) return;
    if (const auto bare = BarePixels::of(graphics_->renderer())) {
        bare->fill(pixel_rects, colour);
        return;
    }
    SDL_SetRenderDrawBlendMode(graphics_->renderer(), colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(graphics_->renderer(), colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRects(graphics_->renderer(), pixel_rects.data(), static_cast<int>(pixel_rects.size()));
}

void Canvas::fill(const Rect& rect, Colour colour) const { fill_pixels(pixels(rect), colour); }

void Canvas::rounded(const Rect& rect, double radius, Colour colour) const {
    const SDL_Rect box = pixels(rect);
    const int r = std::max(0, std::min({whole(radius * scale_), box.w / 2, box.h / 2}));
    fill_pixels({box.x + r, box.y, box.w - (2 * r), r}, colour);
    fill_pixels({box.x, box.y + r, box.w, box.h - (2 * r)}, colour);
    fill_pixels({box.x + r, box.y + box.h - r, box.w - (2 * r), r}, colour);
    if (r == 0) return;
    const Texture& disc = graphics_->cached(fmt::format("disc {}", r), [r] { return white_disc(r); });
    for (const int right : {0, 1}) {
        for (const int lower : {0, 1}) {
            copy(disc, {right * r, lower * r, r, r}, {box.x + (right * (box.w - r)), box.y + (lower * (box.h - r))},
                 colour);
        }
    }
}

void Canvas::disc(Point centre, double radius, Colour colour) const {
    const double diameter = whole(2 * radius * scale_) / scale_;
    rounded(Rect::around(centre, diameter, diameter), radius, colour);
}

void Canvas::frame(const Rect& rect, double thickness, Colour colour) const {
    Rect rest = rect;
    fill(rest.cut_top(thickness), colour);
    fill(rest.cut_bottom(thickness), colour);
    fill(rest.cut_left(thickness), colour);
    fill(rest.cut_right(thickness), colour);
}

void Canvas::sprite(std::string_view name, const Rect& rect, Colour tint, bool mirrored) const {
    // Sized apart from its place, so that a moving sprite keeps one texture.
    const int width = whole(rect.w * scale_);
    const int height = whole(rect.h * scale_);

    const Texture& drawing = graphics_->cached(fmt::format("sprite {} {} {} {}", name, width, height, mirrored), [&] {
        Image image = graphics_->load_sprite(name, width, height);

        if (mirrored) image.mirror();
        return image;
    });
    texture(drawing, rect.centre() - (Point{1.0 * drawing.width, 1.0 * drawing.height} * (0.5 / scale_)), tint);
    graphics_->count_sprite();
}

void Canvas::squashed_sprite(std::string_view name, const Rect& rect, Colour tint, bool mirrored) const {
    const int width = std::max(1, whole(rect.w * scale_));
    const int height = std::max(1, whole(rect.h * scale_));
    texture(graphics_->cached(fmt::format("squashed {} {} {} {}", name, width, height, mirrored),
                              [&] {
                                  Image image =
                                      graphics_->load_sprite(name, std::max(width, height), std::max(width, height));
                                  if (mirrored) image.mirror();
                                  return image.stretched(width, height);
                              }),
            rect.corner(), tint);
    graphics_->count_sprite();
}

void Canvas::film(const Image& image, const Rect& rect) const {
    const Texture& screen = graphics_->cached(fmt::format("film {} {}", image.width(), image.height()), [&] {
        return Image(image.width(), image.height(), Image::Alpha::opaque);
    });
    screen.update(image);
    SDL_SetTextureScaleMode(screen.handle.get(), SDL_ScaleModeLinear);
    const SDL_Rect place = pixels(rect);
    const SDL_Rect all = screen.held(screen.extent());
    SDL_RenderCopy(graphics_->renderer(), screen.handle.get(), &all, &place);
}

void Canvas::veil(const RowSource& row_at) const {
    const SDL_Rect all = pixels(bounds());
    if (const auto bare = BarePixels::of(graphics_->renderer())) {
        bare->blend(all, row_at);
        return;
    }
    const Texture& sheet = graphics_->cached(fmt::format("veil {} {}", all.w, all.h),
                                             [&] { return Image(all.w, all.h, Image::Alpha::blended); });
    if (sheet.is_shrunk()) {
        const Image whole_veil(all.w, all.h, Image::Alpha::blended);
        for (int y = 0; y < all.h; ++y) std::copy_n(row_at(y).begin(), all.w, whole_veil.row(y).begin());
        sheet.update(whole_veil);
    } else if (SDL_Surface* locked = nullptr; SDL_LockTextureToSurface(sheet.handle.get(), nullptr, &locked) == 0) {
        for (int y = 0; y < all.h; ++y) std::copy_n(row_at(y).begin(), all.w, pixel_row(*locked, y).begin());
        SDL_UnlockTexture(sheet.handle.get());
    }
    copy(sheet, all, {}, {});
}

void Canvas::tile_row(std::span<const Piece> pieces, int side) const {
    if (const auto bare = BarePixels::of(graphics_->renderer())) {
        bare->tile_row(pieces, side);
        return;
    }
    for (const Piece& piece : pieces) copy(*piece.sheet, {piece.from.x, piece.from.y, side, side}, piece.to, {});
}

void Canvas::copy(const Texture& texture, const SDL_Rect& from, SDL_Point to, Colour tint) const {
    SDL_Texture* const handle = texture.handle.get();
    const SDL_Rect place{to.x, to.y, from.w, from.h};
    const auto bare = texture.is_opaque || texture.is_shrunk() ? std::nullopt : BarePixels::of(graphics_->renderer());
    // Without a GPU, locking a texture gives its own pixels.
    if (SDL_Surface* locked = nullptr; bare && SDL_LockTextureToSurface(handle, &from, &locked) == 0) {
        bare->blend(place, [locked](int y) { return pixel_row(*locked, y); }, tint);
        SDL_UnlockTexture(handle);
        return;
    }
    SDL_SetTextureColorMod(handle, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(handle, tint.a);
    if (texture.is_opaque) SDL_SetTextureBlendMode(handle, tint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    const SDL_Rect held = texture.held(from);
    SDL_RenderCopy(graphics_->renderer(), handle, &held, &place);
}

void Canvas::texture(const Texture& texture, Point corner, Colour tint) const {
    copy(texture, texture.extent(), {whole(corner.x * scale_), whole(corner.y * scale_)}, tint);
}

void Canvas::picture(const std::string& key, const Rect& rect, const std::function<Image(int, int)>& make) const {
    const int width = std::max(1, whole(rect.w * scale_));
    const int height = std::max(1, whole(rect.h * scale_));
    texture(graphics_->cached(fmt::format("{} {} {}", key, width, height), [&] { return make(width, height); }),
            rect.corner());
}

Font Canvas::font_of(const TextStyle& style) const {
    return {whole(style.size * scale_), style.display, whole(style.outline * scale_)};
}

void Canvas::text(std::string_view line, Point anchor, const TextStyle& style) const {
    if (line.empty()) return;
    const Font font = font_of(style);
    const Texture& letters =
        graphics_->cached(fmt::format("text {} {} {} {}", font.pixels, font.display, font.outline, line),
                          [&] { return graphics_->fonts().render(line, font); });
    const double share_before = static_cast<int>(style.align) / 2.0;
    const double inked_width = letters.width - (2.0 * font.outline);
    const Point offset{font.outline + std::floor(inked_width * share_before), letters.height / 2.0};
    texture(letters, anchor - (offset * (1 / scale_)),
            comfort().high_contrast ? black_or_white(style.colour) : style.colour);
}

double Canvas::text_width(std::string_view line, const TextStyle& style) const {
    return graphics_->fonts().width(line, font_of(style)) / scale_;
}

void Canvas::clipped(const Rect& rect, const std::function<void()>& draw) const {
    SDL_Renderer* const renderer = graphics_->renderer();
    const bool was_clipped = SDL_RenderIsClipEnabled(renderer) == SDL_TRUE;
    SDL_Rect outer{};
    SDL_RenderGetClipRect(renderer, &outer);
    const SDL_Rect wanted = pixels(rect);
    SDL_Rect inner = wanted;
    if (SDL_RectEmpty(&wanted) == SDL_TRUE || (was_clipped && SDL_IntersectRect(&outer, &wanted, &inner) == SDL_FALSE))
        return;
    SDL_RenderSetClipRect(renderer, &inner);
    draw();
    SDL_RenderSetClipRect(renderer, was_clipped ? &outer : nullptr);
}

}  // namespace engine
