#include "game/files/pack_source.hpp"

#include <algorithm>

#include "game/files/share_code.hpp"
#include "game/files/yaml_tree.hpp"
#include "game/level/keywords.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

/// An indented ~~~ is a row of mud.
bool is_fence(std::string_view line) { return line.find("```") != std::string_view::npos || line.starts_with("~~~"); }

bool opens_levels(std::string_view line) {
    const std::string words = lower_case(trim(line));
    return words.starts_with("levels:") || words.find("\"levels\":") != std::string::npos;
}

bool names_levels(std::string_view text) {
    const std::vector<std::string_view> lines = split_lines(text);
    return std::any_of(lines.begin(), lines.end(), opens_levels);
}

/// If a pack stands in a code fence, as in a chat message, this gives the text with the fence and all that is outside
/// it turned into comments. The lines keep their numbers.
std::optional<std::string> unfenced(std::string_view text) {
    if (text.find("```") == std::string_view::npos && text.find("\n~~~") == std::string_view::npos) return std::nullopt;
    const std::vector<std::string_view> lines = split_lines(text);
    auto open = std::find_if(lines.begin(), lines.end(), is_fence);
    auto close = open;
    for (; open != lines.end(); open = close == lines.end() ? close : std::find_if(close + 1, lines.end(), is_fence)) {
        close = std::find_if(open + 1, lines.end(), is_fence);
        if (std::any_of(open + 1, close, opens_levels)) break;
    }
    // With a second pack, it can't be known which is meant.
    if (open == lines.end() || std::any_of(close, lines.end(), opens_levels)) return std::nullopt;

    std::string bare;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if ((line <= open || line >= close) && !trim(*line).empty()) bare += "# > ";
        bare.append(line->data(), line + 1 == lines.end() ? text.data() + text.size() : (line + 1)->data());
    }
    return bare;
}

}  // namespace

SourceText pack_source(std::string bytes) {
    SourceText source(std::move(bytes));
    // A chat may be saved in any encoding, and a code is ASCII.
    const bool may_be_code = has_code(source.text());
    auto bare = source.first_bad_byte() ? std::nullopt : unfenced(source.text());
    if (!bare && !may_be_code) return source;
    // A pack's own texts may hold fences and codes.
    Findings ignored;
    const auto root = parse_yaml(source, ignored);
    const YamlNode* const levels = root ? root->find("levels") : nullptr;
    if (levels != nullptr && levels->kind == YamlNode::Kind::list) return source;
    if (bare) {
        source.read_as(std::move(*bare));
    } else if (!names_levels(source.text())) {
        source.read_as_code(unpack_code(source.text()));
    }
    return source;
}

}  // namespace granary
