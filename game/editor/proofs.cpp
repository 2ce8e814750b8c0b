#include "game/editor/proofs.hpp"

#include <utility>

#include "game/solver/solve.hpp"
#include "game/world/replay.hpp"

namespace granary {

bool renew_proofs(Level& level, const OwnWins& own_wins, const Budget& budget) {
    const std::string proof = std::exchange(level.proof, "");
    const std::string grain_proof = std::exchange(level.grain_proof, "");
    if (unplayable_reason(level)) return false;
    const SharedStage stage = make_stage(level);
    if (level.is_new_each_play()) return solve(stage, budget).status == Status::winnable;

    if (wins_with_all_grain(stage, grain_proof)) level.grain_proof = grain_proof;
    const Verdict verdict = prove(stage, proof, budget);
    if (verdict.status == Status::winnable) {
        level.proof = recording_text(verdict.recording);
    } else if (const auto own = own_wins.find(fingerprint(level)); own != own_wins.end()) {
        level.proof = own->second;
    }
    return !level.proof.empty();
}

Pack with_renewed_proofs(Pack pack, const Pack* original, const OwnWins& own_wins, const Budget& budget) {
    for (Level& level : pack.levels) {
        const bool is_untouched = original != nullptr && level.origin && original->levels[*level.origin] == level;
        if (!is_untouched) renew_proofs(level, own_wins, budget);
    }
    return pack;
}

}  // namespace granary
