#pragma once

#include <span>

#include "game/files/problems.hpp"
#include "game/files/yaml_tree.hpp"
#include "game/level/grid.hpp"
#include "game/level/text.hpp"

namespace granary {

/// Reads the fields of one YAML map, and reports what is wrong with each at its place.
class Fields {
public:
    /// Reports a field given twice, and warns of one that is not `known`.
    Fields(const YamlNode& map, std::span<const std::string_view> known, const SourceText& source, Findings& findings);

    /// Null where the field is absent, left empty or written as null.
    const YamlNode* find(std::string_view name) const;
    const YamlNode* key_of(std::string_view name) const;

    /// What `reader` makes of the field's text. Nothing if it is absent, or `reader` throws a Failure.
    template <class Reader>
    auto read(std::string_view name, const Reader& reader) const
        -> std::optional<decltype(reader(std::string_view()))> {
        const YamlNode* const node = single_value(name);
        if (node == nullptr) return std::nullopt;
        try {
            return reader(node->text);
        } catch (const Failure& failure) {
            findings_.error(node->start, failure.message());
            return std::nullopt;
        }
    }

    /// `[3, 4]` or "3,4".
    std::optional<Cell> cell(std::string_view name, Cell (*reader)(std::string_view)) const;
    /// The same for one value of a list.
    std::optional<Cell> cell(const YamlNode& node, Cell (*reader)(std::string_view)) const;
    /// Words to show: a string, or a map by language.
    Text text(std::string_view name) const;
    std::string string(std::string_view name) const;

private:
    const YamlNode* single_value(std::string_view name) const;
    std::string words_of(const YamlNode& node) const;
    void refuse_repeated_keys(const YamlNode& map) const;

    const YamlNode& map_;
    const SourceText& source_;
    Findings& findings_;
};

}  // namespace granary
