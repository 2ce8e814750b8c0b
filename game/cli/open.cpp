#include "game/cli/commands.hpp"
#include "game/screens/app.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/journey/farm_screen.hpp"
#include "game/screens/title_screen.hpp"

namespace granary {

int run_open(const Options& options, Console& console) {
    const bool is_bare_word = !options.pack.empty() && options.pack.find_first_of("./") == std::string::npos;
    if (is_bare_word && !file_exists(path_from(options.pack)))
        throw Failure("cli.unknown-command", {{"word", options.pack}});
    const SharedPackFile file = options.pack.empty() ? nullptr : console.open_pack(options.pack);
    App app = console.open_window();
    app.game().screens.push<TitleScreen>(app.game());
    if (file) app.game().screens.push<FarmScreen>(app.game(), file);
    offer_recovery(app.game());
    app.run();
    return kExitYes;
}

}  // namespace granary
