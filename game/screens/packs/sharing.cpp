#include "game/screens/packs/sharing.hpp"

#include <fmt/format.h>

#include "engine/platform/clipboard.hpp"
#include "engine/platform/jobs.hpp"
#include "engine/platform/system.hpp"
#include "game/files/pack_writer.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/wait_dialog.hpp"

namespace granary {
namespace {

struct Parcel {
    std::string bytes;
    std::string file_name;
    std::vector<std::size_t> unproved;  // positions from 1
};

Parcel wrap_up(Pack pack, const PackFile* original, const OwnWins& own_wins, const Budget& budget) {
    Parcel parcel{"", file_name_for(pack.details.id), {}};
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        if (!renew_proofs(pack.levels[i], own_wins, budget.for_part(i, pack.levels.size())))
            parcel.unproved.push_back(i + 1);
    }
    parcel.bytes = write_pack(pack, original).bytes;
    return parcel;
}

void offer(Game& game, const Parcel& parcel) {
    const auto save = [&game, parcel] {
        game.pick_file_to_save(
            game.strings("share.to-file"), engine::home_folder() / parcel.file_name, [&game, parcel](const Path& path) {
                write_file(path, parcel.bytes);
                game.toasts.show(printable(game.strings("share.written", {{"file", path.string()}})));
            });
    };
    const auto copy = [&game, parcel] {
        engine::set_clipboard_text(std::string(SourceText(parcel.bytes).text()));
        game.toasts.show(game.strings("share.copied"));
    };
    constexpr std::size_t most_named = 12;
    const auto named = std::span(parcel.unproved).first(std::min(parcel.unproved.size(), most_named));
    const std::string levels =
        fmt::format("{}{}", fmt::join(named, ", "), named.size() < parcel.unproved.size() ? "…" : "");
    ask(game, {named.empty() ? "share.ready" : "share.warning"},
        game.strings(named.empty() ? "share.all-proved" : "share.unproved",
                     {{"count", parcel.unproved.size()}, {"levels", levels}}),
        {{"to-file", {"share.to-file"}, "icon-save", save},
         {"to-clipboard", {"share.to-clipboard"}, "icon-copy", copy},
         cancel_choice()});
}

}  // namespace

void share_pack(Game& game, Pack pack, SharedPackFile original, const std::string& id, OwnWins own_wins) {
    // The friend's progress then outlasts any renaming of the file.
    if (pack.details.id.empty()) pack.details.id = printable(id);
    wait_for(
        game, game.strings("share.proving"),
        [pack = std::move(pack), original = std::move(original), own_wins = std::move(own_wins)](const Budget& budget) {
            return wrap_up(pack, original.get(), own_wins, budget);
        },
        [&game](const Parcel& parcel) { offer(game, parcel); });
}

}  // namespace granary
