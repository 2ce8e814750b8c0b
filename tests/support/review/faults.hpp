#pragma once

#include <string>
#include <vector>

#include "tests/support/review/notes.hpp"

// What a level of the campaign must be. Each function lists what is wrong, in words for its designer.
namespace granary {

using Faults = std::vector<std::string>;

/// Of its texts, proofs, par and time. This only replays.
Faults medal_faults(const Level& level, const DesignNotes& notes, bool is_in_first_chapter);

/// Whether the solver wins it, and whether each piece that it features matters.
Faults search_faults(const Level& level, const DesignNotes& notes);

/// A way to win a side level by holding a direction and jumping in a fixed rhythm.
Faults rhythm_faults(const Level& level);

}  // namespace granary
