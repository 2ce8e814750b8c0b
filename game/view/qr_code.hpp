#pragma once

#include <optional>
#include <string>

#include "engine/core/tile_map.hpp"
#include "game/view/palette.hpp"

namespace granary {

class QrCode {
public:
    /// Nothing for a text so long that a phone could not read its code from a screen.
    static std::optional<QrCode> of(const std::string& text);

    /// As large as fits on whole pixels, on a white square with the margin that scanners need.
    void draw(const Canvas& canvas, const Rect& room) const;

private:
    engine::TileMap<std::uint8_t> is_dark_;
};

}  // namespace granary
