#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "game/files/yaml_tree.hpp"
#include "game/level/level.hpp"

// A pack's values as YAML that reads back the same and is pleasant to edit.
namespace granary {

struct FieldText {
    std::string name;
    std::string value;  ///< empty where the field is left out; the lines after the first are unindented
};

using FieldTexts = std::vector<FieldText>;

/// Quoted only where it has to be.
std::string scalar_text(std::string_view words);

/// Any value, on one line.
std::string flow_text(const YamlNode& node);

/// As a map on one line.
std::string flow_text(const FieldTexts& fields);

/// Every field but `levels`, in the order of writing.
FieldTexts fields_of(const PackDetails& details);
FieldTexts fields_of(const Level& level);
FieldTexts fields_of(const Recipe& recipe);
FieldTexts fields_of(Need need);
FieldTexts fields_of(const Object& object);

/// The value of an `objects` field, with a line for each object.
std::string objects_text(const Objects& objects);
std::string objects_text(const Objects& objects, const std::function<std::string(const Object&)>& text_of_one);

inline constexpr std::size_t kIndentStep = 2;

struct LineStyle {
    std::size_t row_indent;  ///< of the lines after the first
    std::string_view line_end;
    std::string_view comment{};  ///< for the end of the first line, with the blanks before it
};

/// "name: value", and its line end.
std::string entry_text(const FieldText& field, const LineStyle& style);

}  // namespace granary
