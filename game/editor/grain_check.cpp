#include "game/editor/grain_check.hpp"

#include "game/solver/grain_tour.hpp"
#include "game/solver/medal_limits.hpp"
#include "game/world/replay.hpp"

namespace granary {

GrainFinding check_grain(const SharedStage& stage, const std::vector<std::string>& recordings, const Budget& budget) {
    using enum GrainFinding::Kind;
    for (const std::string& recording : recordings) {
        if (reaches(Goal::win_with_all_grain, stage, recording, budget) == true) return {all, {}, recording};
    }
    if (const auto cell = grain_out_of_reach(*stage, budget)) return {out_of_reach, cell};
    const GrainSearch search = win_with_all_grain(stage, budget);
    return search.win ? GrainFinding{all, {}, recording_text(*search.win)} : GrainFinding{not_found, search.left_lying};
}

}  // namespace granary
