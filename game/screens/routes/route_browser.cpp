#include "game/screens/routes/route_browser.hpp"

#include "game/level/limits.hpp"

namespace granary {

void RouteBrowser::move(std::ptrdiff_t routes) {
    if (!routes_.empty())
        wanted_ = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(index()) + routes));
}

bool RouteBrowser::work() {
    constexpr unsigned parts_of_memory = 4;
    if (auto found = take_if_done(job_)) {
        for (Route& route : *found) {
            steps_held_ += route.size() + sizeof(Route);
            routes_.push_back(std::move(route));
        }
        has_ended_ = found->empty() || steps_held_ > limits::kSearchBytes / parts_of_memory;
    }
    // One ahead, so that a step shows at once and the last route is known to be the last.
    if (job_ || has_ended_ || wanted_ + 1 < routes_.size()) return job_.has_value();
    job_ = jobs_.start([stage = stage_, lister = lister_, count = wanted_ + 2 - routes_.size()](const Budget& budget) {
        if (!*lister) lister->emplace(stage->map, stage->start, budget);
        constexpr std::chrono::milliseconds between_batches{50};
        const Budget batch = budget.for_at_most(between_batches);
        std::vector<Route> found;
        while (found.empty() || (found.size() < count && batch.allows(0))) {
            auto route = (*lister)->next(budget);
            if (!route) break;
            found.push_back(std::move(*route));
        }
        return found;
    });
    return true;
}

}  // namespace granary
