#pragma once

#include "game/files/yaml_text.hpp"

namespace granary {

/// Changes fields in the text of a YAML file, and leaves every other byte as it is.
class YamlSplicer {
public:
    /// A part of the source.
    struct Span {
        std::size_t start;
        std::size_t end;
    };

    YamlSplicer(const SourceText& source, const YamlNode& root);

    /// The items of the block list under `name`, each with the comments above it and those indented under it.
    std::vector<Span> items_of(const YamlNode& map, std::string_view name, std::size_t limit) const;

    /// From a list's or a map's opening bracket to its closing one.
    Span extent_of_flow(const YamlNode& node) const;

    /// From the line of an entry's key to its last line that is no comment. `limit` ends the map.
    Span entry_of(const YamlNode& map, std::size_t entry, std::size_t limit) const;

    struct Edit {
        Span span;
        std::string text;
    };

    /// The edits that take a block map, which ends by `limit`, from one set of fields to another.
    std::vector<Edit> edits_between(const YamlNode& map, std::size_t limit, const FieldTexts& before,
                                    const FieldTexts& after) const;

    /// The span's text with the edits made.
    std::string apply(Span span, std::vector<Edit> edits) const;

private:
    std::size_t end_of_content(std::size_t known_content, std::size_t limit) const;
    std::size_t dash_line(const YamlNode& item) const;
    std::string_view comment_on_line(std::size_t offset) const;
    Edit replacement(const YamlNode& map, std::size_t entry, std::size_t limit, FieldText field) const;
    Edit insertion(const YamlNode& map, std::size_t limit, const FieldTexts& fields, std::size_t index) const;

    const SourceText& source_;
    std::vector<std::string_view> comments_;
};

}  // namespace granary
