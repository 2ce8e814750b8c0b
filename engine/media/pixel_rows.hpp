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

}  // namespace engine
