#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "game/files/source_text.hpp"
#include "game/level/limits.hpp"
#include "game/level/message.hpp"
#include "game/level/route.hpp"

// The words and signs that people write an answer in.
namespace granary {

struct AnswerToken {
    enum class Kind : std::uint8_t { move, number, opening, closing, gap, stop };

    Kind kind;
    std::size_t offset;
    Move move{};
    std::uint64_t number = 0;

    bool is_blank() const { return kind == Kind::gap || kind == Kind::stop; }
};

/// The last token is a gap. The source is made plain first, and the offsets are into that. Throws a BadFile.
std::vector<AnswerToken> split_answer(SourceText& source, const std::string& file);

inline Message answer_too_long() { return {"answer.too-long", {{"limit", limits::kCount}}}; }

}  // namespace granary
