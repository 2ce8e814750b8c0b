#include "game/editor/live_check.hpp"

#include "game/level/limits.hpp"
#include "game/level/rules.hpp"
#include "game/solver/routes/count.hpp"

namespace granary {
namespace {

Assessment assess(const Level& level, const std::string& own_win, const Budget& budget) {
    if (auto reason = unplayable_reason(level)) return {{.status = Status::unwinnable, .reason = std::move(reason)}};
    const SharedStage stage = make_stage(level);
    Assessment found{solve(stage, budget.at_most(kChecksForALevel)), stage->seconds};
    for (const std::string& proof : {level.proof, own_win}) {
        if (found.verdict.status != Status::unknown || proof.empty()) continue;
        if (auto proved = check_proof(stage, proof, budget.at_most(kChecksForALevel)))
            found.verdict = std::move(*proved);
    }
    found.way = way_of(stage, found.verdict, budget.at_most(kChecksForALevel));
    found.area = stage->map.area();
    found.stage = stage;
    if (stage->census[Tile::cat] > 0) found.start.emplace(stage);
    if (stage->assumptions.keeps_walls) found.reach = Reach::of(*stage, budget.at_most(kChecksForALevel));
    return found;
}

}  // namespace

int Assessment::suggested_seconds() const {
    constexpr int round_to = 5;
    constexpr Decimal slack{3 * Decimal::kOne};
    const std::int64_t ticks = verdict.status == Status::winnable
                                   ? verdict.ticks
                                   : std::ssize(verdict.way.value_or(Route{})) * rules::kMazeTicksPerTile;
    return std::min(limits::kSeconds, engine::ceil_div(seconds_with_slack(ticks, slack), round_to) * round_to);
}

/// The count follows the verdict, which it must never delay.
void LiveCheck::update_count(const Document& document) {
    constexpr std::size_t most_bytes = std::min(std::size_t{256} << 20U, limits::kSearchBytes / 2);
    if (!is_current(document)) {
        route_count_.reset();
        if (counting_) counting_->cancel();
    }
    if (counting_ && counting_->is_done()) {
        if (!counting_->is_cancelled()) route_count_ = std::move(counting_->result());
        counting_.reset();
    }
    if (counting_ || !is_current(document) || std::exchange(counted_, answered_) == answered_) return;
    // Routes ignore burrows and the step rules, so their count would seem to contradict the verdict.
    if (!latest_ || !latest_->stage || document.level().view != View::maze || latest_->stage->has_step_rules ||
        latest_->stage->has_burrows())
        return;
    counting_ = jobs_.start([stage = latest_->stage](const Budget& budget) {
        return count_routes(stage->map, stage->start, budget.at_most(kChecksForALevel), most_bytes);
    });
}

void LiveCheck::update_grain(const Document& document, const std::string& own_win) {
    if (!is_current(document)) {
        grain_.reset();
        gathering_.reset();
        return;
    }
    if (auto found = take_if_done(gathering_)) grain_ = std::move(found);
    if (!std::exchange(is_grain_owed_, false) || latest_->verdict.status != Status::winnable ||
        latest_->stage->grain == 0)
        return;
    const std::vector known{document.level().grain_proof, own_win, recording_text(latest_->verdict.recording)};
    gathering_ = jobs_.start([stage = latest_->stage, known](const Budget& budget) {
        return check_grain(stage, known, budget.at_most(kChecksForALevel));
    });
}

bool LiveCheck::update(const Document& document, const std::string& own_win) {
    constexpr std::chrono::milliseconds old_answer_stays(400);
    if (job_ && job_->is_done()) {
        if (!job_->is_cancelled()) {
            latest_ = std::move(job_->result());
            answered_ = asked_;
            is_grain_owed_ = true;
        }
        job_.reset();
    }
    if (job_ && asked_ != document.revision()) job_->cancel();
    if (!job_ && asked_ != document.revision()) {
        asked_ = document.revision();
        asked_at_ = std::chrono::steady_clock::now();
        job_ = jobs_.start(
            [level = document.level(), own_win](const Budget& budget) { return assess(level, own_win, budget); });
    }
    // An old answer stays for a moment, so that quick checks don't flicker, but must not pass for the new one.
    if (job_ && std::chrono::steady_clock::now() - asked_at_ > old_answer_stays) latest_.reset();
    update_count(document);
    update_grain(document, own_win);
    return job_ || counting_ || gathering_;
}

}  // namespace granary
