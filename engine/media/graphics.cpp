#include "engine/media/graphics.hpp"

#include <fmt/format.h>

#include <limits>
#include <utility>

#include "engine/platform/paths.hpp"

namespace engine {

namespace {

int longest_side_on(SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    const int limit = std::min(info.max_texture_width, info.max_texture_height);
    return limit > 0 ? limit : std::numeric_limits<int>::max();
}

}  // namespace

void Texture::update(const Image& image) const {
    const SDL_Rect all = held(extent());
    const auto send = [&](const Image& pixels) {
        SDL_UpdateTexture(handle.get(), &all, pixels.surface()->pixels, pixels.surface()->pitch);
    };
    is_shrunk() ? send(image.stretched(all.w, all.h)) : send(image);
}

Graphics::Graphics(SDL_Renderer* renderer, std::filesystem::path sprite_folder, FontFiles fonts)
    : longest_texture_side(longest_side_on(renderer)),
      renderer_(renderer),
      sprite_folder_(std::move(sprite_folder)),
      fonts_(std::move(fonts)) {}

Image Graphics::load_sprite(std::string_view name, int width, int height) const {
    return Image::from_svg(sprite_folder_ / path_from(std::string(name) + ".svg"), width, height);
}

Texture Graphics::upload(const Image& image) const {
    const auto shrink = [this](int side) { return 1 + (std::max(side - 1, 0) / longest_texture_side); };
    Texture texture{
        nullptr, image.width(), image.height(), image.is_opaque(), {shrink(image.width()), shrink(image.height())}};
    const SDL_Rect held = texture.held(texture.extent());
    // Without a GPU, SDL copies rows of an even length past the processor's cache, which is several times slower.
    const int padded_width = std::min(image.is_opaque() ? held.w | 1 : held.w, longest_texture_side);
    texture.handle = own(SDL_CreateTexture(renderer_, image.surface()->format->format, SDL_TEXTUREACCESS_STREAMING,
                                           padded_width, held.h),
                         "texture");
    texture.update(image);
    SDL_SetTextureBlendMode(texture.handle.get(), image.is_opaque() ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    return texture;
}

const Texture& Graphics::cached(const std::string& key, const std::function<Image()>& make) {
    const Texture* const kept = textures_.find(key);
    return kept != nullptr ? *kept : textures_.add(key, upload(ready.get(key, make)));
}

const Image& Graphics::cached_image(const std::string& key, const std::function<Image()>& make) {
    const Image* const kept = images_.find(key);
    return kept != nullptr ? *kept : images_.add(key, make());
}

const Image& Graphics::sprite_image(std::string_view name, int width, int height, bool mirrored) {
    return cached_image(fmt::format("sprite {} {} {} {}", name, width, height, mirrored), [&] {
        if (!mirrored) return load_sprite(name, width, height);
        Image copy(own(SDL_DuplicateSurface(sprite_image(name, width, height).surface()), "image"));
        copy.mirror();
        return copy;
    });
}

void Graphics::end_frame() {
    // On top of what this frame drew: room for other frames of animations, and for the screen to go back to.
    constexpr std::int64_t spare_pixels = std::int64_t{2} << 20U;
    constexpr std::int64_t screenfuls_of_parts = 2;
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer_, &size.x, &size.y);
    textures_.end_frame(spare_pixels);
    images_.end_frame(screenfuls_of_parts * size.x * size.y);
    ready.read_ahead.clear();
    sprites_last_frame_ = std::exchange(sprites_, 0);
}

void Graphics::forget_textures() {
    textures_.clear();
    images_.clear();
}

}  // namespace engine
