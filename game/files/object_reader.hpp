#pragma once

#include "game/files/problems.hpp"
#include "game/files/yaml_tree.hpp"
#include "game/level/objects.hpp"

namespace granary {

/// `at`, `kind` and every property, in the order of writing.
std::vector<std::string_view> object_fields();

/// Reads the value of an `objects` field, for a map of that extent. It leaves out those with errors.
Objects read_objects(const YamlNode& list, View view, const Area& extent, const SourceText& source, Findings& findings);

}  // namespace granary
