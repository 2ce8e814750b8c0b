#include "game/editor/live_check.hpp"

#include "game/level/rules.hpp"

namespace granary {
namespace {

Assessment assess(const Level& level, const std::string& own_win, const Budget& budget) {
    if (auto reason = unplayable_reason(level)) return {{.status = Status::unwinnable, .reason = std::move(reason)}};
    const SharedStage stage = make_stage(level);
    Assessment found{solve(stage, budget), stage->seconds};
    for (const std::string& proof : {level.proof, own_win}) {
        if (found.verdict.status != Status::unknown || proof.empty()) continue;
        if (auto proved = check_proof(stage, proof)) found.verdict = std::move(*proved);
    }
    if (found.verdict.way) found.way = cells_along(stage->start, *found.verdict.way);
    found.area = stage->map.area();
    if (!found.reach.emplace(stage->map, stage->start, Flood::Until::everywhere, budget).finished())
        found.reach.reset();
    return found;
}

}  // namespace

int Assessment::suggested_seconds() const {
    constexpr int round_to = 5;
    const std::size_t steps =
        verdict.way ? verdict.way->size() : static_cast<std::size_t>(verdict.ticks / rules::kMazeTicksPerTile);
    return std::min(limits::kSeconds,
                    engine::ceil_div(seconds_with_slack(steps, {3 * Decimal::kOne}), round_to) * round_to);
}

bool LiveCheck::update(const Document& document, const std::string& own_win) {
    if (job_ && job_->is_done()) {
        if (!job_->is_cancelled()) {
            latest_ = job_->take();
            answered_ = asked_;
        }
        job_.reset();
    }
    if (job_ && asked_ != document.revision()) job_->cancel();
    if (!job_ && asked_ != document.revision()) {
        asked_ = document.revision();
        job_.emplace(
            [level = document.level(), own_win](const Budget& budget) { return assess(level, own_win, budget); },
            budget_for(std::chrono::seconds(10)));
    }
    return job_.has_value();
}

}  // namespace granary
