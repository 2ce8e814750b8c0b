#include "engine/media/image.hpp"

#include <SDL_image.h>

#include <vector>

#include "engine/media/pixel_rows.hpp"

namespace engine {

Image::Image(int width, int height, Alpha alpha)
    : surface_(own(
          SDL_CreateRGBSurfaceWithFormat(0, std::max(width, 1), std::max(height, 1), 32,
                                         alpha == Alpha::opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888),
          "image")) {}

Image::Image(Owned<SDL_Surface> surface) : surface_(std::move(surface)) {
    const Uint32 format = is_opaque() ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    if (surface_->format->format != format)
        surface_ = own(SDL_ConvertSurfaceFormat(surface_.get(), format, 0), "image");
}

Image Image::from_svg(const std::filesystem::path& file, int width, int height) {
    SDL_RWops* const stream = SDL_RWFromFile(file.string().c_str(), "rb");
    if (stream == nullptr) throw SdlError(file.string());
    SDL_Surface* const surface = IMG_LoadSizedSVG_RW(stream, std::max(width, 1), std::max(height, 1));
    SDL_RWclose(stream);
    return Image(own(surface, file.string()));
}

Image Image::from_svg_text(std::string_view text) {
    SDL_RWops* const stream = SDL_RWFromConstMem(text.data(), static_cast<int>(text.size()));
    SDL_Surface* const surface = IMG_LoadSVG_RW(stream);
    SDL_RWclose(stream);
    return Image(own(surface, "SVG"));
}

std::optional<Image> Image::from_file_bytes(std::string_view bytes) {
    const Owned<SDL_Surface> read{IMG_Load_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1)};
    // Converting turns a palette's transparent colour into alpha too.
    Owned<SDL_Surface> converted{read ? SDL_ConvertSurfaceFormat(read.get(), SDL_PIXELFORMAT_ARGB8888, 0) : nullptr};
    return converted ? std::optional(Image(std::move(converted))) : std::nullopt;
}

void Image::fill(const SDL_Rect& rect, Colour colour) { SDL_FillRect(surface_.get(), &rect, colour.argb()); }

Image Image::stretched(int width, int height) const {
    Image result(width, height, is_opaque() ? Alpha::opaque : Alpha::blended);
    SDL_SoftStretchLinear(surface_.get(), nullptr, result.surface(), nullptr);
    return result;
}

void Image::draw(const Image& other, int x, int y, Colour tint) {
    SDL_Rect place{x, y, 0, 0};
    SDL_SetSurfaceColorMod(other.surface(), tint.r, tint.g, tint.b);
    SDL_SetSurfaceAlphaMod(other.surface(), tint.a);
    SDL_BlitSurface(other.surface(), nullptr, surface_.get(), &place);
}

void Image::lay(const Image& other, const SDL_Rect& part, SDL_Point to, Colour tint) {
    const SDL_Point shift{to.x - part.x, to.y - part.y};
    const int left = std::max({part.x, 0, -shift.x});
    const int right = std::min({part.x + part.w, other.width(), width() - shift.x});
    const int bottom = std::min({part.y + part.h, other.height(), height() - shift.y});
    const int first = left + shift.x;
    for (int y = std::max({part.y, 0, -shift.y}); left < right && y < bottom; ++y) {
        blend_row(row(y + shift.y).subspan(static_cast<std::size_t>(first), static_cast<std::size_t>(right - left)),
                  other.row(y).data() + left, tint);
    }
}

void Image::multiply(Colour colour) {
    const std::vector<std::uint32_t> factors(row(0).size(), colour.argb());
    for (int y = 0; y < height(); ++y) multiply_row(row(y), factors.data());
}

void Image::mirror() {
    for (int y = 0; y < height(); ++y) std::reverse(row(y).begin(), row(y).end());
}

std::string Image::to_png() const {
    std::string bytes;
    SDL_RWops sink{};
    sink.hidden.unknown.data1 = &bytes;
    sink.write = [](SDL_RWops* self, const void* data, std::size_t size, std::size_t count) {
        static_cast<std::string*>(self->hidden.unknown.data1)->append(static_cast<const char*>(data), size * count);
        return count;
    };
    if (IMG_SavePNG_RW(surface_.get(), &sink, 0) != 0) throw SdlError("PNG");
    return bytes;
}

}  // namespace engine
