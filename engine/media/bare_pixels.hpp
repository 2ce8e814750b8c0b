#pragma once

#include <functional>
#include <optional>
#include <span>

#include "engine/media/graphics.hpp"

namespace engine {

/// Gives a row of ARGB pixels. It is asked from the top down.
using RowSource = std::function<std::span<const std::uint32_t>(int)>;

/// A square of an opaque sheet, and where its corner goes. Both are in pixels.
struct Piece {
    const Texture* sheet;
    SDL_Point from;
    SDL_Point to;
};

/// A window's own pixels, where no GPU stands in between. SDL blends into them one at a time, and fills them past the
/// processor's cache, which takes five to twenty times as long as this does.
class BarePixels {
public:
    /// They hold all that has been drawn so far. Nothing for any other renderer.
    static std::optional<BarePixels> of(SDL_Renderer* renderer);

    /// Within the renderer's clip. Rows count from the top of `place`, and are as wide as it.
    void blend(const SDL_Rect& place, const RowSource& row_at, Colour tint = {}) const;
    /// The rows are the factors for `light_row`.
    void light(const SDL_Rect& place, const RowSource& factors_at) const;
    void fill(std::span<const SDL_Rect> rects, Colour colour) const;
    /// Given factors, which count from the pixel `lit_from`, it lights the pieces on the way.
    void tile_row(std::span<const Piece> pieces, int side, SDL_Point lit_from = {},
                  const RowSource& factors_at = {}) const;

private:
    BarePixels(SDL_Surface* surface, const SDL_Rect& clip) : surface_(surface), clip_(clip) {}

    std::span<std::uint32_t> row_in(const SDL_Rect& part, int y) const;

    SDL_Surface* surface_;
    SDL_Rect clip_;
};

}  // namespace engine
