#include "game/cli/commands.hpp"
#include "game/cli/report.hpp"

namespace granary {

int run_solve(const Options& options, Console& console) {
    const SharedPackFile file = console.open_pack(options.pack);
    PackReport report(options, console, *file);
    for (const std::size_t index : chosen_levels(options, *file)) {
        if (report.add_if_unplayable(index)) continue;
        const SharedStage stage = make_stage(file->pack.levels[index]);
        const Verdict verdict = solve(stage, console.start_budget(options, report.label(index)));
        report.add_verdict(index, *stage, verdict, true);
    }
    return report.finish();
}

}  // namespace granary
