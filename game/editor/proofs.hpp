#pragma once

#include <map>
#include <mutex>

#include "game/level/budget.hpp"
#include "game/level/level.hpp"

namespace granary {

/// The author's unassisted wins from the real start, by the level's fingerprint.
using OwnWins = std::map<std::string, std::string>;

struct Renewal {
    bool is_winnable = false;
    bool has_every_medal = false;  ///< its par, if any, is met, and its grain, if any, is taken
    bool has_lost_grain_proof = false;
};

/// Drops proofs that don't win, and stores the solver's wins or else the author's, also where only that meets the par.
/// It spends a level's allowance of `budget` on each search or replay, and keeps a proof that is too long for that.
Renewal renew_proofs(Level& level, const OwnWins& own_wins, const Budget& budget);

/// What has been found out about the proofs of an editor's levels. Any thread may use it.
class ProofCache {
public:
    void add_own_win(const Level& level, std::string recording);
    OwnWins own_wins() const;

    // In both, a level that is as in `original`, which may be null, is left alone.
    /// Renews the proofs of the levels that are new to it. True if there were any.
    bool learn(const Pack& pack, const Pack* original, const Budget& budget);
    /// The places, from 1, of the levels that have lost their grain-proofs since this was last asked.
    std::vector<std::string> take_losses();
    /// It searches for nothing: a level that is new to it keeps the proofs that it has.
    Pack applied_to(Pack pack, const Pack* original) const;

private:
    struct Proofs {
        std::string proof;
        std::string grain_proof;
    };

    mutable std::mutex mutex_;
    OwnWins own_wins_;
    std::vector<std::string> losses_;
    std::map<std::string, Proofs> renewed_;  // by `key_of` the level
};

}  // namespace granary
