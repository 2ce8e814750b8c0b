#include "game/editor/proofs.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/editor/grain_check.hpp"
#include "game/editor/par.hpp"
#include "game/solver/solve.hpp"
#include "game/world/replay.hpp"

namespace granary {
namespace {

bool is_untouched(const Level& level, const Pack* original) {
    return original != nullptr && level.origin && same_content(original->levels[*level.origin], level);
}

std::string own_win_in(const Level& level, const OwnWins& own_wins) {
    const auto own = own_wins.empty() ? own_wins.end() : own_wins.find(fingerprint(level));
    return own == own_wins.end() ? "" : own->second;
}

/// All that its renewal depends on. Twins may have come with different proofs.
std::string key_of(const Level& level, const OwnWins& own_wins) {
    return fmt::format("{} {} {} {},{},{}", fingerprint(level), level.par.value_or(Decimal{}).millionths,
                       level.par_moves.value_or(0), level.proof, level.grain_proof, own_win_in(level, own_wins));
}

/// False if neither its proof nor another win meets the par.
bool meet_par(Level& level, const SharedStage& stage, const std::string& own_win, const Budget& budget) {
    const auto take_if_met = [&](const std::string& proof) {
        const auto end = replay(stage, parse_recording(proof), budget.at_most(kChecksForALevel));
        const bool is_met = end && end->outcome == Outcome::won && meets_par(level, *end);
        if (is_met) level.proof = proof;
        return is_met;
    };
    return (!level.par && !level.par_moves) || take_if_met(level.proof) || take_if_met(own_win) ||
           take_if_met(recording_text(solve(stage, budget.at_most(kChecksForALevel)).recording));
}

}  // namespace

Renewal renew_proofs(Level& level, const OwnWins& own_wins, const Budget& budget) {
    const std::string proof = std::exchange(level.proof, "");
    const std::string grain_proof = std::exchange(level.grain_proof, "");
    if (unplayable_reason(level)) return {.has_lost_grain_proof = !grain_proof.empty()};
    const SharedStage stage = make_stage(level);
    if (level.is_new_each_play())
        return {solve(stage, budget.at_most(kChecksForALevel)).status == Status::winnable, true};

    if (reaches(Goal::win_with_all_grain, stage, grain_proof, budget.at_most(kChecksForALevel)) != false)
        level.grain_proof = grain_proof;
    const std::string own_win = own_win_in(level, own_wins);
    const Verdict verdict = prove(stage, proof, budget.at_most(kChecksForALevel));
    level.proof = verdict.status == Status::winnable ? recording_text(verdict.recording) : own_win;
    Renewal renewal{!level.proof.empty()};
    if (renewal.is_winnable) {
        if (stage->grain > 0 && level.grain_proof.empty())
            level.grain_proof = check_grain(stage, {level.proof, own_win}, budget.at_most(kChecksForALevel)).recording;
        renewal.has_every_medal =
            meet_par(level, stage, own_win, budget) && (stage->grain == 0 || !level.grain_proof.empty());
    } else if (verdict.is_of_stored_proof) {
        level.proof = proof;
    }
    renewal.has_lost_grain_proof = !grain_proof.empty() && level.grain_proof.empty() && stage->grain > 0;
    return renewal;
}

std::vector<std::string> ProofCache::take_losses() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(losses_, {});
}

void ProofCache::add_own_win(const Level& level, std::string recording) {
    const std::string key = fingerprint(level);
    const std::scoped_lock lock(mutex_);
    own_wins_[key] = std::move(recording);
}

OwnWins ProofCache::own_wins() const {
    const std::scoped_lock lock(mutex_);
    return own_wins_;
}

bool ProofCache::learn(const Pack& pack, const Pack* original, const Budget& budget) {
    const OwnWins wins = own_wins();
    bool has_learnt = false;
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        if (is_untouched(pack.levels[i], original)) continue;
        const std::string key = key_of(pack.levels[i], wins);
        if (const std::scoped_lock lock(mutex_); renewed_.contains(key)) continue;
        Level level = pack.levels[i];
        const Budget part = budget.for_part(i, pack.levels.size());
        const Renewal renewal = renew_proofs(level, wins, part);
        if (!part.allows(0)) break;
        const std::scoped_lock lock(mutex_);
        renewed_[key] = {level.proof, level.grain_proof};
        if (renewal.has_lost_grain_proof) losses_.push_back(std::to_string(i + 1));
        has_learnt = true;
    }
    return has_learnt;
}

Pack ProofCache::applied_to(Pack pack, const Pack* original) const {
    const OwnWins wins = own_wins();
    for (Level& level : pack.levels) {
        const auto own = wins.empty() ? wins.end() : wins.find(fingerprint(level));
        bool needs_proof = level.proof.empty();
        if (!is_untouched(level, original)) {
            const std::string key = key_of(level, wins);
            const std::scoped_lock lock(mutex_);
            const auto known = renewed_.find(key);
            if (known != renewed_.end()) {
                level.proof = known->second.proof;
                level.grain_proof = known->second.grain_proof;
            }
            needs_proof = known == renewed_.end() || level.proof.empty();
        }
        if (needs_proof && own != wins.end() && !level.is_new_each_play()) level.proof = own->second;
    }
    return pack;
}

}  // namespace granary
