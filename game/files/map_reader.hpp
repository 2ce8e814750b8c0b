#pragma once

#include "game/files/problems.hpp"
#include "game/files/yaml_tree.hpp"
#include "game/level/tiles.hpp"

namespace granary {

/// Reads the value of a `map` field. The map is empty if it had errors.
Map read_map(const YamlNode& key, const YamlNode& value, View view, const SourceText& source, Findings& findings);

}  // namespace granary
