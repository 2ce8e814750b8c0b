#pragma once

#include "game/level/limits.hpp"
#include "game/level/message.hpp"

// What is said of the limits that the reader, the importers, the commands and the editor all keep.
namespace granary {

inline Message map_too_large() { return {"map.too-large", {{"limit", limits::kSide}}}; }
inline Message too_many_objects() { return {"object.too-many", {{"limit", limits::kObjects}}}; }
inline Message too_many_levels() { return {"pack.too-many-levels", {{"limit", limits::kLevels}}}; }
inline Message too_many_tiles() { return {"pack.too-many-tiles", {{"limit", limits::kPackTiles}}}; }

}  // namespace granary
