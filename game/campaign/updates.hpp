#pragma once

#include <optional>
#include <vector>

#include "game/files/pack_reader.hpp"
#include "game/files/progress.hpp"
#include "game/level/budget.hpp"

namespace granary {

/// Carries the player's records from one version of a pack to the next, in three steps: making it finds the wins on
/// levels that changed, `replay` tries them on the new levels, and `apply` stores those that still win.
class PackUpdate {
public:
    PackUpdate(const Progress& progress, const PackFile& before, SharedPackFile after);

    bool is_empty() const { return wins_.empty(); }
    /// Any thread may do it. A recording that the budget has no room for counts as lost.
    void replay(const Budget& budget);
    /// Returns the levels that were reset, each as its number and its name in that language.
    std::vector<std::string> apply(Progress& progress, std::string_view language) const;

private:
    struct Win {
        std::size_t level;
        std::optional<Record> record;  // none for a win with help
        bool still_wins;
    };

    SharedPackFile after_;
    std::vector<Win> wins_;
};

}  // namespace granary
