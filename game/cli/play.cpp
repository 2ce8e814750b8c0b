#include "game/cli/commands.hpp"
#include "game/cli/output_guards.hpp"
#include "game/screens/app.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/title_screen.hpp"

namespace granary {
int run_play(const Options& options, Console& console) {
    const SharedPackFile file =
        console.open_pack(options.pack.empty() ? console.campaign_path().string() : options.pack);
    Session session = Session::of_pack(file, chosen_level(options, *file));
    if (!options.level) session.index = first_playable(file->pack, 0).value_or(0);
    if (unplayable_reason(session.level())) return kExitFailure;  // reported on opening
    if (options.record) {
        require_recordable(path_from(*options.record), file->path);
        session.on_attempt_end = [path = *options.record](const Recording& recording, bool /*is_proof*/) {
            write_file(path_from(path), recording_text(recording) + "\n");
        };
    }
    App app = console.open_window(options);
    app.game().screens.push<TitleScreen>(app.game());
    if (file->journey.open) app.game().screens.push<FarmScreen>(app.game(), file);
    app.game().screens.push<PlayScreen>(app.game(), std::move(session));
    offer_recovery(app.game());
    app.run();
    return kExitYes;
}

}  // namespace granary
