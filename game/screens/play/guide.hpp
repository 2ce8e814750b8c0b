#pragma once

#include <optional>

#include "engine/platform/jobs.hpp"
#include "game/screens/play/step_guide.hpp"
#include "game/solver/maze_field.hpp"
#include "game/solver/solve.hpp"

namespace granary {

/// The way from where the mouse stands, kept up as it moves. Its searches run in the background.
class Guide {
public:
    explicit Guide(engine::Jobs& jobs) : jobs_(jobs) {}

    /// Null while it is off.
    const Way* way() const { return steps_ ? &steps_->way() : is_on_ ? &way_ : nullptr; }
    /// Null but under the step rules.
    const StepGuide::Advice* advice() const { return steps_ ? &steps_->advice() : nullptr; }
    bool is_searching() const {
        return (steps_ && steps_->is_searching()) || (search_ && !search_->is_done()) ||
               (distances_ && !distances_->is_done());
    }
    /// A side level falls back on `proof` where the solver finds no way.
    void toggle(const Attempt& attempt, const std::string& proof);
    /// Once a tick. A maze is measured once; a side level is searched again when the mouse has left the way.
    void follow(const Attempt& attempt);
    void turn_off();

private:
    void follow_in_maze(const World& world);
    void follow_from_side(const World& world);

    engine::Jobs& jobs_;
    bool is_on_ = false;
    Way way_;
    std::string proof_;
    std::optional<Cell> searched_from_;
    std::optional<engine::Job<Way>> search_;
    std::optional<StepGuide> steps_;
    SharedStage measured_;
    std::optional<engine::Job<std::unique_ptr<MazeField>>> distances_;
    Keys keys_ = 0;  // that the way was found with
};

}  // namespace granary
