#include "engine/media/graphics.hpp"

#include <limits>
#include <utility>
#include <vector>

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
    auto entry = textures_.find(key);
    if (entry == textures_.end()) {
        entry = textures_.emplace(key, Entry{upload(ready.get(key, make))}).first;
        grew_ = true;
    }
    entry->second.last_frame = frame_;
    return entry->second.texture;
}

void Graphics::end_frame() {
    // On top of what this frame drew: room for other frames of animations, and for the screen to go back to.
    constexpr std::int64_t spare_pixels = std::int64_t{3} << 20U;
    constexpr std::int64_t overhead_pixels = 2048;
    if (std::exchange(grew_, false)) {
        std::vector<decltype(textures_)::iterator> idle;
        for (auto entry = textures_.begin(); entry != textures_.end(); ++entry) {
            if (entry->second.last_frame != frame_) idle.push_back(entry);
        }
        std::sort(idle.begin(), idle.end(), [](auto a, auto b) { return a->second.last_frame > b->second.last_frame; });
        std::int64_t pixels = 0;
        for (const auto entry : idle) {
            pixels += (std::int64_t{entry->second.texture.width} * entry->second.texture.height) + overhead_pixels;
            if (pixels > spare_pixels) textures_.erase(entry);
        }
    }
    ready.read_ahead.clear();
    ++frame_;
    sprites_last_frame_ = std::exchange(sprites_, 0);
}

void Graphics::forget_textures() { textures_.clear(); }

}  // namespace engine
