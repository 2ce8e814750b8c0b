#include "game/classroom/sheet.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/output_guards.hpp"
#include "game/level/words.hpp"
#include "game/solver/solve.hpp"
#include "game/view/pictures.hpp"

namespace granary {
namespace {

int export_sheet(const Options& options, const Console& console, const PackFile& file) {
    const std::string kind = lower_case(path_from(options.output.value()).extension().string());
    const bool is_svg = kind == ".svg";
    if (!is_svg && kind != ".html" && kind != ".htm")
        throw Failure("cli.not-a-sheet", {{"file", options.output.value()}});
    require_free_output(options);
    const SheetOrder order{file.pack, is_svg ? std::vector{chosen_level(options, file)} : chosen_levels(options, file),
                           chosen_notation(options).value_or(Notation{}), console.strings,
                           [&] { return console.start_budget(options, ""); }};
    for (const std::size_t level : order.levels) require_playable(file, level);
    const Worksheet sheet = is_svg ? sheet_svg(order, options.route) : sheet_html(order);
    console.deliver(options, sheet.text);
    if (sheet.unanswered.empty()) return kExitYes;
    console.note(console.strings("sheet.unanswered", {{"levels", short_list(sheet.unanswered)}}));
    return kExitNo;
}

}  // namespace

int run_export(const Options& options, Console& console) {
    const SharedPackFile file = read_given_pack(options.pack);
    if (options.sheet) return export_sheet(options, console, *file);
    const std::size_t index = chosen_level(options, *file);
    const Level& level = file->pack.levels[index];
    require_free_output(options);
    if (options.output) require_png_name(path_from(*options.output));

    Verdict verdict;
    Way way;
    if (options.route) {
        require_playable(*file, index);
        const SharedStage stage = make_stage(level);
        verdict = solve(stage, console.start_budget(options, file->path.string()));
        way = way_of(stage, verdict, console.start_budget(options, file->path.string()));
    }
    console.deliver(options, level_png(console.surroundings.resources, level, way));
    if (!way.empty() || !verdict.reason) return kExitYes;
    console.note(console.strings("cli.no-way-drawn", {{"reason", console.strings.say(verdict.reason.value())}}));
    return kExitNo;
}

}  // namespace granary
