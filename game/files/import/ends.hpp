#pragma once

#include "game/files/import/import.hpp"

namespace granary {

/// Gives the map a start and a goal: from the options, else its marks, else two openings in a border where
/// `has_border`, else by a rule. What it chooses, it says.
void settle_ends(Imported& imported, const ImportOptions& options, bool has_border, Findings& findings);

bool is_goal_cut_off(const Map& map);

}  // namespace granary
