#pragma once

#include "game/editor/document.hpp"
#include "game/level/flood.hpp"
#include "game/solver/job.hpp"
#include "game/solver/solve.hpp"

namespace granary {

/// What the solver makes of a level.
struct Assessment {
    Verdict verdict;
    int seconds = 0;  ///< the level's limit
    std::vector<Cell> way{};
    std::optional<Flood> reach{};
    Area area{};  ///< of the map that was assessed

    int suggested_seconds() const;
};

/// Solves the level in view in the background, anew after every change.
class LiveCheck {
public:
    /// Once a frame; it never waits. True while an answer is owed. `own_win` is a recording by the author, if any.
    bool update(const Document& document, const std::string& own_win);
    /// The latest answer, which may be for an earlier revision.
    const std::optional<Assessment>& latest() const { return latest_; }
    bool is_current(const Document& document) const { return answered_ == document.revision(); }
    /// Asks again though the level is the same.
    void refresh() { asked_ = 0; }

private:
    std::optional<Assessment> latest_;
    std::uint64_t answered_ = 0;
    std::uint64_t asked_ = 0;
    std::optional<Job<Assessment>> job_;
};

}  // namespace granary
