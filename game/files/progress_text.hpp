#pragma once

#include <map>
#include <string>

#include "game/files/progress.hpp"
#include "game/files/source_text.hpp"

namespace granary {

using ProgressByPack = std::map<std::string, PackProgress>;

inline constexpr std::uint64_t kProgressFormat = 2;  // adds the ids of levels

struct ProgressReading {
    std::uint64_t format = 1;
    std::size_t records = 0;  ///< that were read
    std::size_t lost = 0;     ///< lines or entries that could not be
};

/// Adds all that can be read to `packs`, whatever is wrong with the rest. It adds nothing from a newer format.
ProgressReading merge_progress(ProgressByPack& packs, const SourceText& source);
std::string progress_text(const ProgressByPack& packs);

}  // namespace granary
