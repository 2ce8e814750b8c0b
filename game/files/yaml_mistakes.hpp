#pragma once

#include "game/files/problems.hpp"

// The mistakes that people make when they type YAML, which yaml-cpp reports obscurely or not at all.
namespace granary {

struct Suspect {
    std::size_t from;
    std::size_t stopped_at;
};

/// Reports one error: the first mistake on the suspect lines or, if none is to be seen, `otherwise` where parsing
/// stopped.
void explain_mistake(const SourceText& source, Suspect suspect, const Message& otherwise, Findings& findings);

/// Where the quote that opens at `start` closes, if it does.
std::optional<std::size_t> closing_quote(std::string_view text, std::size_t start);

/// Whether a trimmed line is made of tiles, rather than words.
bool looks_like_map_row(std::string_view line);

}  // namespace granary
