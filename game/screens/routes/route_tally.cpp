#include "game/screens/routes/route_tally.hpp"

#include "game/solver/routes/count.hpp"

namespace granary {

RouteTally::RouteTally(SharedStage stage, engine::Jobs& jobs) : jobs_(jobs), stage_(std::move(stage)) { restart(); }

void RouteTally::restart() {
    was_cancelled_ = false;
    job_ =
        jobs_.start([stage = stage_](const Budget& budget) { return count_routes(stage->map, stage->start, budget); });
}

void RouteTally::cancel() {
    was_cancelled_ = is_counting();
    if (job_) job_->cancel();
}

bool RouteTally::work() {
    if (auto counted = take_if_done(job_)) digits_ = std::move(*counted);
    return job_.has_value();
}

std::string RouteTally::text(const Strings& strings) const {
    constexpr std::size_t most_digits = 84;
    if (digits_) return count_text(strings, *digits_, most_digits);
    if (is_counting()) return strings("routes.counting", {{"percent", percent_done()}});
    return strings(was_cancelled_ ? "routes.cancelled" : "routes.out-of-reach");
}

std::string count_text(const Strings& strings, const std::string& digits, std::size_t most_digits) {
    return digits.size() > most_digits ? strings("routes.count-digits", {{"digits", digits.size()}})
                                       : strings("routes.count", {{"count", strings.grouped(digits)}});
}

}  // namespace granary
