#pragma once

#include <optional>

#include "engine/platform/jobs.hpp"
#include "game/world/attempt.hpp"

namespace granary {

/// Show the way under the step rules: the next few moves, or how far to undo.
class StepGuide {
public:
    struct Advice {
        enum class Kind : std::uint8_t { searching, moves, lost, never, unknown };

        Kind kind = Kind::searching;
        Moves moves{};  ///< all the way to a win
        int undos = 0;
    };

    static constexpr std::size_t kMovesShown = 4;

    explicit StepGuide(engine::Jobs& jobs) : jobs_(jobs) {}

    /// Once a tick. It searches again only when the mouse has left its plan.
    void follow(const Attempt& attempt);
    bool is_searching() const { return search_.has_value(); }
    const Advice& advice() const { return advice_; }
    const Way& way() const { return way_; }

private:
    bool keeps_to_plan(const World& world);
    void trace_way();

    engine::Jobs& jobs_;
    std::optional<World> advised_;
    std::optional<engine::Job<Advice>> search_;
    Advice advice_;
    Way way_;
};

constexpr auto keywords(StepGuide::Advice::Kind /*kind*/) {
    return std::to_array<std::string_view>({"searching", "moves", "lost", "never", "unknown"});
}

}  // namespace granary
