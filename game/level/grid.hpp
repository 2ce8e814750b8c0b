#pragma once

#include "engine/core/tile_map.hpp"

// The engine's grid vocabulary, which all of the game speaks.
namespace granary {

using engine::Area;
using engine::Cell;
using engine::Direction;
using engine::kDirections;
using engine::TileMap;

}  // namespace granary
