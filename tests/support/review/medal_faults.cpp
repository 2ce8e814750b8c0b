#include <fmt/format.h>

#include "game/world/score.hpp"
#include "tests/support/review/faults.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {
namespace {

double seconds_of(int ticks) { return static_cast<double>(ticks) / rules::kTicksPerSecond; }

void add_time_faults(const Level& level, const World& proved, bool is_in_first_chapter, Faults& faults) {
    if (!level.par || level.seconds.value_or(kNoTimeLimit) == kNoTimeLimit) {
        faults.emplace_back("it needs a par and a time");
        return;
    }
    const bool is_side = level.view == View::side;
    const double par = static_cast<double>(level.par->millionths) / Decimal::kOne;
    const double most_par = (seconds_of(proved.ticks) * (is_side ? 1.5 : 1.35)) + 1;
    const double most_time = par * (is_in_first_chapter ? 3.5 : is_side ? 2.5 : 2.2);
    const double allowed = seconds_of(proved.ticks + proved.ticks_left);
    if (!beats_par(level, proved.ticks)) faults.emplace_back("the proof misses par");
    if (par > most_par) faults.push_back(fmt::format("par is above {:.1f} s", most_par));
    if (allowed > most_time) faults.push_back(fmt::format("it allows {} s, above {:.1f}", allowed, most_time));
}

}  // namespace

Faults medal_faults(const Level& level, const DesignNotes& notes, bool is_in_first_chapter) {
    Faults faults;
    if (notes.idea.empty()) faults.emplace_back("no comment gives its idea");
    for (const Text& text : {level.name, level.hint}) {
        if (text.in("zh") == text.in("en")) faults.emplace_back("its name or hint lacks a language");
    }
    const SharedStage stage = make_stage(level);
    const World proved = replay(stage, parse_recording(level.proof));
    const World gleaned = replay(stage, parse_recording(level.grain_proof));
    if (proved.outcome != Outcome::won) return {"the proof doesn't win"};
    if (stage->grain == 0 || !has_reached(Goal::win_with_all_grain, gleaned)) {
        faults.emplace_back("it has no grain, or no grain-proof that wins");
    } else if (proved.grain < stage->grain && score_of(gleaned).total() <= score_of(proved).total()) {
        faults.emplace_back("the grain-proof doesn't outscore the proof");
    }
    if (!stage->is_step_puzzle()) {
        add_time_faults(level, proved, is_in_first_chapter, faults);
    } else if (stage->has_time_limit || proved.pieces.moves > level.par_moves.value_or(0)) {
        faults.emplace_back("a puzzle needs `time: none`, and a `par-moves` that its proof meets");
    }
    return faults;
}

}  // namespace granary
