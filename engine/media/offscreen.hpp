#pragma once

#include "engine/media/image.hpp"

namespace engine {

/// Draws into an image, with no display.
class Offscreen {
public:
    Offscreen(int width, int height)
        : image_(width, height, Image::Alpha::opaque),
          renderer_(own(SDL_CreateSoftwareRenderer(image_.surface()), "renderer")) {}

    SDL_Renderer* renderer() const { return renderer_.get(); }
    const Image& image() const {
        SDL_RenderFlush(renderer());
        return image_;
    }

private:
    Image image_;
    Owned<SDL_Renderer> renderer_;
};

}  // namespace engine
