#include "game/screens/settings/your_files.hpp"

#include "game/campaign/wins.hpp"
#include "game/files/backup.hpp"
#include "game/screens/dialog.hpp"

namespace granary {
namespace {

void export_files(Game& game) {
    game.pick_file_to_save(
        game.strings("backup.export"), engine::home_folder() / "granary-files.zip",
        [&game, bytes = backup_of(game.player_folder)](const Path& path) {
            write_file(path, bytes);
            game.toasts.show(printable(game.strings("backup.exported", {{"file", shown_path(path)}})));
        });
}

}  // namespace

void import_files(Game& game, const Path& backup) {
    const Restored restored = restore(backup, {game.player_folder, game.progress, game.settings, game.library});
    migrate(game.progress, game.library);
    carry_first_records(game.progress, *game.campaign);
    game.change_settings([](Settings& /*settings*/) {});
    const std::string counts =
        game.strings("backup.counts", {{"records", restored.records}, {"packs", restored.packs}});
    tell(game, {"backup.imported"}, restored.has_unsaved_work ? counts + " " + game.strings("backup.unsaved") : counts);
}

void offer_your_files(Game& game) {
    const auto pick = [&game] {
        game.pick_file_to_open(game.strings("backup.import"), engine::home_folder(),
                               [&game](const Path& path) { import_files(game, path); });
    };
    ask(game, {"backup.title"}, game.strings("backup.text"),
        {{"export", {"backup.export"}, "icon-save", [&game] { export_files(game); }},
         {"import", {"backup.import"}, "icon-open", pick},
         cancel_choice()});
}

}  // namespace granary
