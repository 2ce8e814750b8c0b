#pragma once

#include <optional>

#include "game/solver/job.hpp"
#include "game/solver/solve.hpp"

namespace granary {

/// The way from where the mouse stands, kept up as it moves.
class Guide {
public:
    /// Null while it is off.
    const Way* way() const { return is_on_ ? &way_ : nullptr; }
    bool is_searching() const { return search_ && !search_->is_done(); }
    /// A side level falls back on `proof` where the solver finds no way.
    void toggle(const World& world, const std::string& proof);
    /// Once a tick. It searches again only when the mouse has left the way.
    void follow(const World& world);
    void turn_off();

private:
    void follow_in_maze(const World& world);
    void follow_from_side(const World& world);

    bool is_on_ = false;
    Way way_;
    std::string proof_;
    std::optional<Cell> searched_from_;
    std::optional<Job<Way>> search_;
};

}  // namespace granary
