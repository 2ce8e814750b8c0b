#pragma once

#include "game/files/yaml_tree.hpp"
#include "game/level/journey.hpp"

namespace granary {

/// `node` is null for a pack without one, which gets a plain stone for each level. What is wrong is left out, with a
/// warning, since the levels can be played without it.
Journey read_journey(const YamlNode* node, const Pack& pack, const SourceText& source, Findings& findings);

}  // namespace granary
