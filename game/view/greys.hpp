#pragma once

#include "engine/media/image.hpp"
#include "game/files/import/picture.hpp"

namespace granary {

/// Of a picture file's bytes, as if it lay on white paper. Throws a Failure.
inline Greys greys_of(std::string_view bytes) {
    constexpr std::array<std::uint32_t, 3> weights{29, 150, 77};  // of blue, green and red, in 256ths
    constexpr unsigned channel_bits = 8;
    constexpr std::uint32_t full = Threshold::kWhite;
    const auto image = engine::Image::from_file_bytes(bytes);
    if (!image) throw Failure(Message{"picture.unreadable"});
    Greys greys(image->width(), image->height(), 0);
    greys.area().each([&](Cell cell) {
        std::uint32_t pixel = image->row(cell.y)[static_cast<std::size_t>(cell.x)];
        std::uint32_t grey = 0;
        for (const std::uint32_t weight : weights) {
            grey += weight * (pixel & full);
            pixel >>= channel_bits;
        }
        const std::uint32_t alpha = image->is_opaque() ? full : pixel;
        greys[cell] = static_cast<std::uint8_t>(full - ((full - (grey >> channel_bits)) * alpha / full));
    });
    return greys;
}

}  // namespace granary
