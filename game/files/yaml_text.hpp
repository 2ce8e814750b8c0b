#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/files/yaml_tree.hpp"
#include "game/level/level.hpp"

// A pack's values as YAML that reads back the same and is pleasant to edit.
namespace granary {

struct FieldText {
    std::string name;
    std::string value;  ///< empty where the field is left out; a map is "|" and then its rows, unindented
};

using FieldTexts = std::vector<FieldText>;

/// Quoted only where it has to be.
std::string scalar_text(std::string_view words);

/// Any value, on one line.
std::string flow_text(const YamlNode& node);

/// Every field but `format` and `levels`, in the order of writing.
FieldTexts fields_of(const PackDetails& details);
FieldTexts fields_of(const Level& level);

struct LineStyle {
    std::size_t row_indent;  ///< of a map's rows
    std::string_view line_end;
    std::string_view comment{};  ///< for the end of the first line, with the blanks before it
};

/// "name: value", and its line end.
std::string entry_text(const FieldText& field, const LineStyle& style);

}  // namespace granary
