#include "game/editor/proofs.hpp"

#include <utility>

#include "game/solver/solve.hpp"
#include "game/world/replay.hpp"

namespace granary {
namespace {

bool is_untouched(const Level& level, const Pack* original) {
    return original != nullptr && level.origin && same_content(original->levels[*level.origin], level);
}

/// Twins may have come with different proofs.
std::string key_of(const Level& level) { return fingerprint(level) + " " + level.proof + "," + level.grain_proof; }

}  // namespace

bool renew_proofs(Level& level, const OwnWins& own_wins, const Budget& budget) {
    const std::string proof = std::exchange(level.proof, "");
    const std::string grain_proof = std::exchange(level.grain_proof, "");
    if (unplayable_reason(level)) return false;
    const SharedStage stage = make_stage(level);
    if (level.is_new_each_play()) return solve(stage, budget.at_most(kChecksForALevel)).status == Status::winnable;

    if (reaches(Goal::win_with_all_grain, stage, grain_proof, budget.at_most(kChecksForALevel)) != false)
        level.grain_proof = grain_proof;
    const Verdict verdict = prove(stage, proof, budget.at_most(kChecksForALevel));
    if (verdict.status == Status::winnable) {
        level.proof = recording_text(verdict.recording);
    } else if (const auto own = own_wins.find(fingerprint(level)); own != own_wins.end()) {
        level.proof = own->second;
    } else {
        if (verdict.is_of_stored_proof) level.proof = proof;
        return false;
    }
    return true;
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
    bool has_learnt = false;
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        if (is_untouched(pack.levels[i], original)) continue;
        const std::string key = key_of(pack.levels[i]);
        if (const std::scoped_lock lock(mutex_); renewed_.contains(key)) continue;
        Level level = pack.levels[i];
        const Budget part = budget.for_part(i, pack.levels.size());
        renew_proofs(level, {}, part);
        if (!part.allows(0)) break;
        const std::scoped_lock lock(mutex_);
        renewed_[key] = {level.proof, level.grain_proof};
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
            const std::string key = key_of(level);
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
