#pragma once

#include "engine/platform/jobs.hpp"
#include "game/editor/document.hpp"
#include "game/editor/grain_check.hpp"
#include "game/solver/reach.hpp"
#include "game/solver/solve.hpp"

namespace granary {

/// What the solver makes of a level.
struct Assessment {
    Verdict verdict;
    int seconds = 0;  ///< the level's limit

    Way way{};
    std::optional<Reach> reach{};
    Area area{};          ///< of the map that was assessed
    SharedStage stage{};  ///< null for a level that can't be played

    std::optional<World> start{};  ///< of a maze with cats, for their patrols

    int suggested_seconds() const;
};

/// Solves the level in view in the background, anew after every change.
class LiveCheck {
public:
    explicit LiveCheck(engine::Jobs& jobs) : jobs_(jobs) {}

    /// Once a frame; it never waits. True while an answer is owed. `own_win` is a recording by the author, if any.
    bool update(const Document& document, const std::string& own_win);
    /// The latest answer, which for a moment may be for an earlier revision.
    const std::optional<Assessment>& latest() const { return latest_; }
    bool is_current(const Document& document) const { return latest_ && answered_ == document.revision(); }
    /// The exact number of the maze's routes, once it is known for the level as it is now.
    const std::optional<std::string>& route_count() const { return route_count_; }
    /// Once it is known for the level as it is now, if that can be won and has grain.
    const std::optional<GrainFinding>& grain() const { return grain_; }
    /// Asks again though the level is the same.
    void refresh() { asked_ = 0; }

private:
    void update_count(const Document& document);
    void update_grain(const Document& document, const std::string& own_win);

    engine::Jobs& jobs_;
    std::optional<Assessment> latest_;
    std::uint64_t answered_ = 0;
    std::uint64_t asked_ = 0;
    std::chrono::steady_clock::time_point asked_at_;
    std::uint64_t counted_ = 0;
    std::optional<std::string> route_count_;
    std::optional<GrainFinding> grain_;
    bool is_grain_owed_ = false;
    std::optional<engine::Job<GrainFinding>> gathering_;
    std::optional<engine::Job<Assessment>> job_;
    std::optional<engine::Job<std::optional<std::string>>> counting_;
};

}  // namespace granary
