#include "game/screens/routes/route_browser.hpp"

#include "game/level/limits.hpp"

namespace granary {

void RouteBrowser::move(std::ptrdiff_t routes) {
    if (!routes_.empty())
        wanted_ = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(index()) + routes));
}

bool RouteBrowser::work() {
    if (job_ && job_->is_done()) {
        std::vector<Route> found = job_->take();
        job_.reset();
        for (Route& route : found) {
            steps_held_ += route.size() + sizeof(Route);
            routes_.push_back(std::move(route));
        }
        has_ended_ = found.empty() || steps_held_ > limits::kSearchBytes / 4;
    }
    // One ahead, so that a step shows at once and the last route is known to be the last.
    if (job_ || has_ended_ || wanted_ + 1 < routes_.size()) return job_.has_value();
    job_.emplace(
        [this, count = wanted_ + 2 - routes_.size()](const Budget& budget) {
            if (!lister_) lister_.emplace(stage_->map, stage_->start, budget);
            const Budget frame = budget_for(std::chrono::milliseconds(50));
            std::vector<Route> found;
            while (found.empty() || (found.size() < count && frame.allows(0))) {
                auto route = lister_->next(budget);
                if (!route) break;
                found.push_back(std::move(*route));
            }
            return found;
        },
        Budget());
    return true;
}

}  // namespace granary
