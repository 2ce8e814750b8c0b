#pragma once

#include <optional>

#include "game/solver/job.hpp"
#include "game/solver/solve.hpp"

namespace granary {

/// The way from where the mouse stands, kept up as it moves. In a side level it is the solver's run from the start.
class Guide {
public:
    /// Null while it is off.
    const Way* way() const { return is_on_ ? &way_ : nullptr; }
    void toggle(const World& world, const std::string& proof);
    /// Once a tick. It searches again only when the mouse has left the way.
    void follow(const World& world);
    void turn_off();

private:
    bool is_on_ = false;
    Way way_;
    std::optional<Job<Way>> search_;
};

}  // namespace granary
