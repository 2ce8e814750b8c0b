#pragma once

#include "game/solver/solve.hpp"
#include "game/world/replay.hpp"

// The searches and replays of tests that are not about budgets.
namespace granary {

inline World replay(const SharedStage& stage, const Recording& recording) {
    return replay(stage, recording, Budget::unlimited()).value();
}
inline bool wins(const SharedStage& stage, std::string_view recording) {
    return reaches(Goal::win, stage, recording, Budget::unlimited()).value();
}
inline bool wins_with_all_grain(const SharedStage& stage, std::string_view recording) {
    return reaches(Goal::win_with_all_grain, stage, recording, Budget::unlimited()).value();
}
inline Verdict solve(const SharedStage& stage) { return solve(stage, Budget::unlimited()); }

}  // namespace granary
