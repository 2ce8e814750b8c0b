#include "game/files/chat_fence.hpp"

#include <algorithm>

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

}  // namespace

bool names_levels(std::string_view text) {
    const std::vector<std::string_view> lines = split_lines(text);
    return std::any_of(lines.begin(), lines.end(), opens_levels);
}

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

}  // namespace granary
