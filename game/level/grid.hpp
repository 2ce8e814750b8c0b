#pragma once

#include "engine/core/tile_map.hpp"

// The engine's grid vocabulary, which all of the game speaks.
namespace granary {

using engine::Area;
using engine::Cell;
using engine::Direction;
using engine::kDirections;
using engine::TileMap;

/// The least area that holds both.
constexpr Area enclosing(const Area& a, const Area& b) {
    return {Area::between(a.first, b.first).first, Area::between(a.last, b.last).last};
}

constexpr bool has_cells(const Area& area) { return area.width() > 0 && area.height() > 0; }

}  // namespace granary
