#pragma once

#include "game/files/import/import.hpp"

// Maps from Tiled, the map editor, as .tmx or .tmj.
namespace granary {

bool is_tiled_map(const SourceText& source);

/// With whatever ends the map marks. Tilesets in files of their own are read from beside `path`. Throws a Failure.
Imported read_tiled_map(const SourceText& source, const Path& path);

}  // namespace granary
