#include "game/cli/commands.hpp"
#include "game/files/share_code.hpp"
#include "game/screens/app.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/title_screen.hpp"

namespace granary {

int run_edit(const Options& options, Console& console) {
    const bool is_code = has_code(options.pack);
    const SharedPackFile file =
        is_code || file_exists(path_from(options.pack)) ? console.open_pack(options.pack) : nullptr;
    const std::size_t level = file ? chosen_level(options, *file) : 0;
    App app = console.open_window(options);
    Game& game = app.game();
    game.screens.push<TitleScreen>(game);
    open_editor(game, is_code ? Draft::copy_of(file, level)
                      : file  ? draft_for(game, file, level)
                              : Draft::blank(path_from(options.pack)));
    offer_recovery(game);
    app.run();
    return kExitYes;
}

}  // namespace granary
