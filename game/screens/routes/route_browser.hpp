#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/platform/jobs.hpp"
#include "game/level/stage.hpp"
#include "game/solver/routes/lister.hpp"

namespace granary {

/// Goes to and fro among a stage's routes, which are listed in the background as they are wanted.
class RouteBrowser {
public:
    RouteBrowser(SharedStage stage, engine::Jobs& jobs) : jobs_(jobs), stage_(std::move(stage)) {}

    /// Once a frame. True while the wanted route is yet to come.
    bool work();
    void move(std::ptrdiff_t routes);
    void go_to_first() { wanted_ = 0; }

    /// From 0.
    std::size_t index() const { return std::min(wanted_, routes_.size() - 1); }
    /// Null until the first is found.
    const Route* route() const { return routes_.empty() ? nullptr : &routes_[index()]; }
    bool is_at_end() const { return has_ended_ && wanted_ + 1 >= routes_.size(); }

private:
    engine::Jobs& jobs_;
    SharedStage stage_;
    std::vector<Route> routes_;
    std::size_t steps_held_ = 0;
    std::size_t wanted_ = 0;
    bool has_ended_ = false;
    std::shared_ptr<std::optional<RouteLister>> lister_ =
        std::make_shared<std::optional<RouteLister>>();  // only the job touches it
    std::optional<engine::Job<std::vector<Route>>> job_;
};

}  // namespace granary
