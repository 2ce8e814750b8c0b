#include "game/classroom/mark_text.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/report.hpp"
#include "game/files/answer_reader.hpp"
#include "game/solver/steps/marking.hpp"

namespace granary {

int run_mark(const Options& options, Console& console) {
    const SharedPackFile file = read_given_pack(options.pack);
    const std::size_t index = chosen_level(options, *file);
    require_playable(*file, index);
    const SharedStage stage = make_stage(file->pack.levels[index]);
    if (stage->view != View::maze) throw Failure(Message{"cli.mark-side"});
    const SourceText source(read_given_file(options.recording));
    const std::optional<Notation> notation = chosen_notation(options);
    const Mark mark = mark_answer(stage, read_answer(source, options.recording), notation);
    const auto shortest = fewest_moves(stage, console.start_budget(options, ""));

    if (options.json) {
        print_json(console, Json{{"result", keyword(mark.result)},
                                 {"steps", mark.steps},
                                 {"shortest", shortest ? Json(*shortest) : Json()},
                                 {"x", mark.end.x},
                                 {"y", mark.end.y}});
    } else {
        console.print(
            mark_text(mark, notation.value_or(Notation{}), console.strings) +
            (shortest ? console.strings("mark.and") + console.strings("mark.shortest", {{"steps", *shortest}}) : ""));
    }
    return mark.result == Mark::Result::won ? kExitYes : kExitNo;
}

}  // namespace granary
