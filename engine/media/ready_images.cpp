#include "engine/media/ready_images.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "engine/core/random.hpp"
#include "engine/platform/paths.hpp"

namespace engine {

ReadyImages ReadyImages::read(const std::filesystem::path& folder) {
    ReadyImages ready{folder};
    std::error_code no_folder;
    for (const auto& file : std::filesystem::directory_iterator(folder, no_folder)) {
        if (Owned<SDL_Surface> surface{IMG_Load(file.path().string().c_str())})
            ready.read_ahead.emplace(file, Image(std::move(surface)));
    }
    return ready;
}

Image ReadyImages::get(std::string_view key, const std::function<Image()>& make) {
    if (folder.empty()) return make();
    const std::filesystem::path file = folder / path_from(fmt::format("{:016x}", Hash().add(key).value()));
    if (is_being_filled) {
        Image image = make();
        // A backdrop would take several times as long to unpack as to read.
        if ((image.is_opaque() ? SDL_SaveBMP(image.surface(), file.string().c_str())
                               : IMG_SavePNG(image.surface(), file.string().c_str())) != 0)
            throw SdlError(file.string());
        return image;
    }
    auto ready = read_ahead.extract(file);
    return ready ? std::move(ready.mapped()) : make();
}

}  // namespace engine
