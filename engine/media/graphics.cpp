#include "engine/media/graphics.hpp"

#include <utility>
#include <vector>

namespace engine {

Graphics::Graphics(SDL_Renderer* renderer, std::filesystem::path sprite_folder, FontFiles fonts)
    : renderer_(renderer), sprite_folder_(std::move(sprite_folder)), fonts_(std::move(fonts)) {}

Image Graphics::load_sprite(std::string_view name, int width, int height) const {
    return Image::from_svg(sprite_folder_ / (std::string(name) + ".svg"), width, height);
}

Texture Graphics::upload(const Image& image) const {
    // Without a GPU, SDL copies rows of an even length past the processor's cache, which is several times slower.
    const int padded_width = image.is_opaque() ? image.width() | 1 : image.width();
    Texture texture{own(SDL_CreateTexture(renderer_, image.surface()->format->format, SDL_TEXTUREACCESS_STREAMING,
                                          padded_width, image.height()),
                        "texture"),
                    image.width(), image.height(), image.is_opaque()};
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
