#pragma once

#include <string>
#include <vector>

#include "game/files/pack_reader.hpp"

namespace granary {

/// What the comment above a level of the campaign says.
struct DesignNotes {
    std::string idea;
    std::vector<std::string> features;  ///< the pieces that the idea rests on
};

DesignNotes notes_on(const PackFile& file, std::size_t level);

enum class LevelKind : std::uint8_t { race, puzzle, side };

constexpr auto keywords(LevelKind /*kind*/) { return std::to_array<std::string_view>({"race", "puzzle", "side"}); }

LevelKind kind_of(const Level& level);

}  // namespace granary
