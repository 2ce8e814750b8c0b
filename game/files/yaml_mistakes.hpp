#pragma once

#include "game/files/problems.hpp"

// The mistakes that people make when they type YAML, which yaml-cpp reports obscurely or not at all.
namespace granary {

/// Parsing stopped at `offset`. Reports the mistakes behind it, or `otherwise` if none is to be seen.
void explain_mistake(const SourceText& source, std::size_t offset, const Message& otherwise, Findings& findings);

/// Whether a trimmed line is made of tiles, rather than words.
bool looks_like_map_row(std::string_view line);

}  // namespace granary
