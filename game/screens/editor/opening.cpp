#include "game/screens/editor/opening.hpp"

#include "game/campaign/wins.hpp"
#include "game/files/recent_packs.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/editor/editor_screen.hpp"

namespace granary {

Draft draft_for(const Game& game, SharedPackFile file, std::size_t level) {
    return game.is_built_in(*file) ? Draft::copy_of(std::move(file), level) : Draft::of_file(std::move(file), level);
}

void open_editor(Game& game, Draft draft) {
    if (draft.original && !draft.recovered) tie_wins_to_ids(game.progress, *draft.original);
    game.screens.push<EditorScreen>(game, std::move(draft));
}

void reopen_editor(Game& game) {
    const std::vector<Path> recent = RecentPacks(game.player_folder).list();
    Draft draft = Draft::blank();
    try {
        if (!recent.empty()) draft = Draft::of_file(read_pack(recent.front()));
    } catch (const Failure& failure) {
        game.toasts.show(printable(game.strings.explain(failure)));
    }
    open_editor(game, std::move(draft));
}

void offer_recovery(Game& game) {
    const auto slot = RecoverySlot::find_abandoned(game.player_folder);
    if (!slot) return;
    const Path home = slot->home().path;
    const auto discard = [&game, slot] {
        slot->clear();
        offer_recovery(game);
    };
    ask(game, {"recovery.title"},
        game.strings(home.empty() ? "recovery.new-pack" : "recovery.text", {{"file", home.filename().string()}}),
        {{"recover",
          {"recovery.recover"},
          "icon-pencil",
          [&game, slot] { open_editor(game, Draft::of_recovery(slot)); }},
         {"later", {"recovery.later"}, "icon-clock", {}, SDLK_ESCAPE},
         {"discard", {"editor.discard"}, "icon-trash", discard}});
}

}  // namespace granary
