#pragma once

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "engine/media/fonts.hpp"
#include "engine/media/picture_cache.hpp"
#include "engine/media/ready_images.hpp"

namespace engine {

struct Texture {
    Owned<SDL_Texture> handle;
    int width = 0;
    int height = 0;
    bool is_opaque = false;
    SDL_Point shrink{1, 1};  ///< an image too large for the GPU is held this many times smaller, and stretched back

    SDL_Rect extent() const { return {0, 0, width, height}; }
    bool is_shrunk() const { return shrink.x > 1 || shrink.y > 1; }
    /// Where a part of the image is in the handle, which may be wider.
    SDL_Rect held(const SDL_Rect& part) const {
        return {part.x / shrink.x, part.y / shrink.y, std::max(1, part.w / shrink.x), std::max(1, part.h / shrink.y)};
    }
    void update(const Image& image) const;
};

/// What a player may need in order to see well. All drawing has it at hand.
struct Comfort {
    double text_scale = 1;
    bool high_contrast = false;
    bool reduced_motion = false;
};

/// A renderer, with the sprites, fonts and textures drawn on it. Any texture can be made again from its recipe.
class Graphics {
public:
    Graphics(SDL_Renderer* renderer, std::filesystem::path sprite_folder, FontFiles fonts);

    SDL_Renderer* renderer() const { return renderer_; }
    Fonts& fonts() { return fonts_; }
    Comfort comfort;
    ReadyImages ready;
    int longest_texture_side;

    Image load_sprite(std::string_view name, int width, int height) const;
    Texture upload(const Image& image) const;

    /// The texture kept under `key`, made by `make` if there is none. Good until the frame ends.
    const Texture& cached(const std::string& key, const std::function<Image()>& make);
    /// Null if there is none.
    const Texture* find_cached(const std::string& key) { return textures_.find(key); }
    /// As `cached`, for a part of which other images are made.
    const Image& cached_image(const std::string& key, const std::function<Image()>& make);
    /// As `load_sprite`, but kept like that.
    const Image& sprite_image(std::string_view name, int width, int height, bool mirrored = false);

    /// Drops the textures that were drawn longest ago, once they take too much memory.
    void end_frame();
    void forget_textures();

    /// Text that had to be cut short is remembered, so that a test can look for it in every language.
    void note_cut_text(std::string_view text) {
        if (cut_texts_.size() < 16) cut_texts_.emplace(text);
    }
    std::set<std::string> take_cut_texts() { return std::exchange(cut_texts_, {}); }

    void count_sprite() { ++sprites_; }
    int sprites_last_frame() const { return sprites_last_frame_; }

private:
    SDL_Renderer* renderer_;
    std::filesystem::path sprite_folder_;
    Fonts fonts_;
    PictureCache<Texture> textures_;
    PictureCache<Image> images_;
    std::set<std::string> cut_texts_;
    int sprites_ = 0;
    int sprites_last_frame_ = 0;
};

}  // namespace engine
