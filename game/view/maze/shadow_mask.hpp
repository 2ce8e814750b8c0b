#pragma once

#include "game/level/grid.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// Where shadows fall on an image. Two that cross are no darker than one.
class ShadowMask {
public:
    explicit ShadowMask(int side) : shade_(side + (2 * kSoftness), side + (2 * kSoftness), 0) {}

    /// The outline of a part of a blended image, with that part's corner at `to`.
    void add(const Image& caster, const SDL_Rect& part, Cell to);
    /// That of something upright, whose lower left corner is at `foot`. `lean` is where a pixel of its height falls.
    void add_leaning(const Image& caster, Cell foot, Point lean);
    /// Once, when all are added.
    void soften();
    /// Multiplies an opaque image of the same size by `colour`, where it is in shadow.
    void darken(Image& ground, Colour colour) const;

private:
    static constexpr int kSoftness = 2;  // in pixels; the mask has so wide a margin, so that neighbouring images agree

    void add_row(std::span<const std::uint32_t> pixels, Cell to);

    TileMap<std::uint8_t> shade_;
};

}  // namespace granary
