#pragma once

#include "game/files/source_text.hpp"
#include "game/level/answer.hpp"

namespace granary {

/// Reads letters, arrows, words or Chinese, with counts before or after them, or else coordinates. Throws a BadFile.
Answer read_answer(const SourceText& source, const std::string& file);

}  // namespace granary
