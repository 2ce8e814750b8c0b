#include "engine/media/ready_images.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "engine/core/random.hpp"

namespace engine {

Image ReadyImages::get(std::string_view key, const std::function<Image()>& make) const {
    if (folder.empty()) return make();
    const std::filesystem::path file = folder / fmt::format("{:016x}", Hash().add(key).value());
    if (is_being_filled) {
        Image image = make();
        // A backdrop would take several times as long to unpack as to read.
        if ((image.is_opaque() ? SDL_SaveBMP(image.surface(), file.c_str())
                               : IMG_SavePNG(image.surface(), file.c_str())) != 0)
            throw SdlError(file.string());
        return image;
    }
    Owned<SDL_Surface> ready(IMG_Load(file.c_str()));
    return ready ? Image(std::move(ready)) : make();
}

}  // namespace engine
