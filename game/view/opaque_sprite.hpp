#pragma once

#include <string_view>

#include "engine/media/graphics.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// A square drawing that leaves no gaps, as an image that is copied rather than blended.
inline Image opaque_sprite(const engine::Graphics& graphics, std::string_view name, int side) {
    Image image(side, side, Image::Alpha::opaque);
    image.lay(graphics.load_sprite(name, side, side), {});
    return image;
}

}  // namespace granary
