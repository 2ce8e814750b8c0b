#include "game/cli/commands.hpp"
#include "game/solver/solve.hpp"
#include "game/view/pictures.hpp"

namespace granary {

int run_export(const Options& options, Console& console) {
    const SharedPackFile file = read_pack(options.pack);
    const std::size_t index = chosen_level(options, *file);
    const Level& level = file->pack.levels[index];
    require_free_output(options);

    Verdict verdict;
    std::vector<Cell> way;
    if (options.route) {
        require_playable(*file, index);
        const SharedStage stage = make_stage(level);
        verdict = solve(stage, console.start_budget(options, options.pack));
        if (verdict.way) way = cells_along(stage->start, *verdict.way);
    }
    console.deliver(options, level_png(console.surroundings.resources, level, way));
    if (!options.route || !way.empty()) return kExitYes;
    console.note(console.strings("cli.no-way-drawn", {{"reason", console.strings.say(verdict.reason.value())}}));
    return kExitNo;
}

}  // namespace granary
