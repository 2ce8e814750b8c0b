#pragma once

#include "game/files/yaml_tree.hpp"

namespace granary {

/// Each comment, from its `#` to the end of its line, in the file's order.
std::vector<std::string_view> comments_in(const SourceText& source, const YamlNode& root);

}  // namespace granary
