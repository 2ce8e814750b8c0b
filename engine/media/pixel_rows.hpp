#pragma once

#include <cstdint>
#include <span>

#include "engine/media/shapes.hpp"

// Works on rows of opaque pixels, four at a time. Each source is as long as its row.
namespace engine {

/// Lays ARGB pixels over it.
void blend_row(std::span<std::uint32_t> row, const std::uint32_t* from, Colour tint);
/// Darkens each channel by that of its factor, of which white changes nothing.
void multiply_row(std::span<std::uint32_t> row, const std::uint32_t* factors);

/// How many pixels in a row share one factor in `light_row`.
inline constexpr int kPixelsLitAlike = 16;
/// Fills the row with the pixels of `from`, which may be its own, times their factors. It begins at the pixel `first`
/// of those that the factors are for, and there must be one factor to spare.
void light_row(std::span<std::uint32_t> row, const std::uint32_t* from, const std::uint32_t* factors, int first);

}  // namespace engine
