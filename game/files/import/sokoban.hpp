#pragma once

#include <optional>

#include "game/files/disk.hpp"
#include "game/files/source_text.hpp"
#include "game/level/level.hpp"

namespace granary {

/// A level for each puzzle of a Sokoban collection, or nothing if the text is none. Throws a BadFile.
std::optional<Pack> read_sokoban(const SourceText& source, const Path& path);

}  // namespace granary
