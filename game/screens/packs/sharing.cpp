#include "game/screens/packs/sharing.hpp"

#include "engine/platform/clipboard.hpp"
#include "engine/platform/jobs.hpp"
#include "engine/platform/system.hpp"
#include "game/files/pack_writer.hpp"
#include "game/level/words.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/wait_dialog.hpp"

namespace granary {
namespace {

struct Parcel {
    std::string bytes;
    std::string file_name;
    std::vector<std::string> unproved;  // positions from 1
    std::vector<std::string> short_of_medals{};
};

Parcel wrap_up(Pack pack, const PackFile* original, const OwnWins& own_wins, const Budget& budget) {
    Parcel parcel{"", file_name_for(pack.details.id), {}};
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        const Renewal renewal = renew_proofs(pack.levels[i], own_wins, budget.for_part(i, pack.levels.size()));
        if (!renewal.has_every_medal)
            (renewal.is_winnable ? parcel.short_of_medals : parcel.unproved).push_back(std::to_string(i + 1));
    }
    parcel.bytes = write_pack(pack, original).bytes;
    return parcel;
}

void offer(Game& game, const Parcel& parcel, const Action& on_delivery) {
    const auto save = [&game, parcel, on_delivery] {
        game.pick_file_to_save(
            game.strings("share.to-file"), engine::home_folder() / path_from(parcel.file_name),
            [&game, parcel, on_delivery](const Path& path) {
                write_file(path, parcel.bytes);
                game.toasts.show(printable(game.strings("share.written", {{"file", shown_path(path)}})));
                on_delivery();
            });
    };
    const auto copy = [&game, parcel, on_delivery] {
        engine::set_clipboard_text(std::string(SourceText(parcel.bytes).text()));
        game.toasts.show(game.strings("share.copied"));
        on_delivery();
    };
    const auto warning = [&game](const char* key, const std::vector<std::string>& levels) {
        return levels.empty() ? ""
                              : game.strings(key, {{"count", levels.size()}, {"levels", short_list(levels)}}) + "\n";
    };
    const std::string warnings =
        warning("share.unproved", parcel.unproved) + warning("share.medals", parcel.short_of_medals);
    ask(game, {warnings.empty() ? "share.ready" : "share.warning"},
        warnings.empty() ? game.strings("share.all-proved") : std::string(trim(warnings)),
        {{"to-file", {"share.to-file"}, "icon-save", save},
         {"to-clipboard", {"share.to-clipboard"}, "icon-copy", copy},
         cancel_choice()});
}

}  // namespace

void share_pack(Game& game, Pack pack, SharedPackFile original, const std::string& id,
                const std::function<void(std::uint64_t)>& keep_revision, OwnWins own_wins) {
    // The friend's progress then outlasts any renaming of the file.
    if (pack.details.id.empty()) pack.details.id = printable(id);
    const std::uint64_t old_revision = std::exchange(pack.details.revision, game.library.ledger().revision_for(pack));
    const Action on_delivery = [&game, pack, old_revision, keep_revision] {
        game.library.ledger().note_shared(pack);
        if (pack.details.revision != old_revision) keep_revision(pack.details.revision);
    };
    wait_for(
        game, game.strings("share.proving"),
        [pack = std::move(pack), original = std::move(original), own_wins = std::move(own_wins)](const Budget& budget) {
            return wrap_up(pack, original.get(), own_wins, budget);
        },
        [&game, on_delivery](const Parcel& parcel) { offer(game, parcel, on_delivery); });
}

}  // namespace granary
