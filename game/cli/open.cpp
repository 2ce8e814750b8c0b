#include "game/cli/commands.hpp"
#include "game/files/share_code.hpp"
#include "game/screens/app.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/packs/visiting.hpp"
#include "game/screens/title_screen.hpp"

namespace granary {

int run_open(const Options& options, Console& console) {
    const bool is_bare_word =
        !options.pack.empty() && !has_code(options.pack) && options.pack.find_first_of("./") == std::string::npos;
    if (is_bare_word && !file_exists(path_from(options.pack)))
        throw Failure("cli.unknown-command", {{"word", options.pack}});
    const SharedPackFile file = options.pack.empty() ? nullptr : console.open_pack(options.pack);
    App app = console.open_window(options);
    app.game().screens.push<TitleScreen>(app.game());
    const bool is_message = file && file->source.is_of_code();
    if (file && !is_message) app.game().screens.push<FarmScreen>(app.game(), file);
    offer_recovery(app.game());
    if (is_message) visit_pack(app.game(), file);
    app.run();
    return kExitYes;
}

}  // namespace granary
