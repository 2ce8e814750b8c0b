#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/files/problems.hpp"
#include "game/level/limits.hpp"

namespace granary {

/// A YAML value that knows where in its file it stands. Scalars stay text.
struct YamlNode {
    enum class Kind : std::uint8_t { nothing, scalar, list, map };
    enum class Style : std::uint8_t { plain, quoted, literal, folded, block, flow };

    Kind kind = Kind::nothing;
    Style style = Style::plain;
    std::string text{};
    std::vector<YamlNode> children{};  ///< of a map: key, value, key, value...
    std::size_t start = 0;
    std::size_t end = 0;  ///< just past the last scalar in it

    /// Left empty, or written as null or ~.
    bool is_null() const;
    bool is_block_scalar() const { return style == Style::literal || style == Style::folded; }

    std::size_t entry_count() const { return kind == Kind::map ? children.size() / 2 : 0; }
    const YamlNode& key(std::size_t entry) const { return children[2 * entry]; }
    const YamlNode& value(std::size_t entry) const { return children[(2 * entry) + 1]; }

    /// The value under a lower-case key, written in any case. Null if there is none.
    const YamlNode* find(std::string_view name) const;
};

/// Reads the one document in `source`, within the limits on size. Nothing, and an error in `findings`, if it can't.
std::optional<YamlNode> parse_yaml(const SourceText& source, Findings& findings,
                                   std::size_t most_values = limits::kYamlValues);

}  // namespace granary
