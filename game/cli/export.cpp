#include "game/cli/commands.hpp"
#include "game/solver/solve.hpp"
#include "game/view/pictures.hpp"

namespace granary {

int run_export(const Options& options, Console& console) {
    const SharedPackFile file = read_pack(path_from(options.pack));
    const std::size_t index = chosen_level(options, *file);
    const Level& level = file->pack.levels[index];
    require_free_output(options);
    if (options.output) require_png_name(path_from(*options.output));

    Verdict verdict;
    Way way;
    if (options.route) {
        require_playable(*file, index);
        const SharedStage stage = make_stage(level);
        verdict = solve(stage, console.start_budget(options, options.pack));
        way = way_of(stage, verdict, console.start_budget(options, options.pack));
    }
    console.deliver(options, level_png(console.surroundings.resources, level, way));
    if (!way.empty() || !verdict.reason) return kExitYes;
    console.note(console.strings("cli.no-way-drawn", {{"reason", console.strings.say(verdict.reason.value())}}));
    return kExitNo;
}

}  // namespace granary
