#include "game/cli/commands.hpp"
#include "game/cli/output_guards.hpp"
#include "game/cli/report.hpp"
#include "game/level/words.hpp"
#include "game/screens/app.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/view/pictures.hpp"
#include "game/view/time_text.hpp"
#include "game/world/score.hpp"

namespace granary {
namespace {

void watch(const Options& options, const Console& console, const Session& session, const Recording& recording) {
    App app = console.open_window(options);
    app.game().screens.push<PlayScreen>(app.game(), session.watching(recording));
    app.run();
}

}  // namespace

int run_replay(const Options& options, Console& console) {
    const SharedPackFile file = read_given_pack(options.pack);
    const std::size_t index = chosen_level(options, *file);
    require_playable(*file, index);
    const Level& level = file->pack.levels[index];
    if (options.screenshot) {
        require_no_input(options, path_from(*options.screenshot));
        require_png_name(path_from(*options.screenshot));
    }
    const Recording recording = read_recording(options.recording);
    constexpr int usual_seconds = 3600;  // a replay has one answer, and a script would rather wait for it
    const auto played = replay(make_stage(level, recording.seed.value_or(kDefaultSeed)), recording,
                               console.start_budget(options, "", usual_seconds));
    if (!played) throw Failure(Message{"cli.replay-too-long"});
    const World& end = *played;

    if (options.screenshot) {
        const HudText text{std::to_string(index + 1), printable(excerpt(level.name.in(console.strings.language()))),
                           ""};
        write_file(path_from(*options.screenshot),
                   screenshot_png(console.surroundings.resources, console.strings, level, end, text));
    }
    if (options.watch) watch(options, console, Session::of_pack(file, index), recording);

    const std::int64_t score = score_of(end).total();
    const Cell cell = end.mouse.cell();
    if (options.json) {
        print_json(
            console,
            {{"result", keyword(end.outcome)}, {"ticks", end.ticks}, {"score", score}, {"x", cell.x}, {"y", cell.y}});
    } else {
        console.print(console.strings(
            "cli.replay-" + keyword(end.outcome),
            cell_arguments(cell, {{"used", stopwatch_text(end.ticks)}, {"ticks", end.ticks}, {"score", score}})));
    }
    return end.outcome == Outcome::won ? kExitYes : kExitNo;
}

}  // namespace granary
