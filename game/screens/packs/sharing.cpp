#include "game/screens/packs/sharing.hpp"

#include "engine/platform/jobs.hpp"
#include "game/campaign/friends.hpp"
#include "game/files/pack_writer.hpp"
#include "game/level/words.hpp"
#include "game/screens/packs/share_screen.hpp"
#include "game/screens/wait_dialog.hpp"

namespace granary {
namespace {

struct Parcel {
    std::string bytes;
    std::shared_ptr<const Pack> pack{};
    std::vector<std::string> unproved{};  // positions from 1
    std::vector<std::string> short_of_medals{};
};

Parcel wrap_up(Pack pack, const PackFile* original, const OwnWins& own_wins, const Budget& budget) {
    Parcel parcel;
    for (std::size_t i = 0; i < pack.levels.size(); ++i) {
        const Renewal renewal = renew_proofs(pack.levels[i], own_wins, budget.for_part(i, pack.levels.size()));
        drop_losing_runs(pack.levels[i], budget.for_part(i, pack.levels.size()));
        if (!renewal.has_every_medal)
            (renewal.is_winnable ? parcel.short_of_medals : parcel.unproved).push_back(std::to_string(i + 1));
    }
    parcel.bytes = write_pack(pack, original).bytes;
    parcel.pack = std::make_shared<const Pack>(std::move(pack));
    return parcel;
}

void offer(Game& game, const Parcel& parcel, const Action& on_delivery) {
    const auto warning = [&game](const char* key, const std::vector<std::string>& levels) {
        return levels.empty() ? ""
                              : game.strings(key, {{"count", levels.size()}, {"levels", short_list(levels)}}) + "\n";
    };
    const std::string warnings =
        warning("share.unproved", parcel.unproved) + warning("share.medals", parcel.short_of_medals);
    const std::shared_ptr<const Pack>& pack = parcel.pack;
    std::vector<Offer> offers{{game.strings("share.whole-pack"), [pack](const std::string& /*name*/) { return *pack; },
                               parcel.bytes, false, on_delivery}};
    for (std::size_t index = 0; pack->levels.size() > 1 && index < pack->levels.size(); ++index) {
        offers.push_back(
            {std::to_string(index + 1) + ". " + game.level_name(*pack, index),
             [pack, index](const std::string& /*name*/) { return pack_of_level(pack->details, pack->levels[index]); }});
    }
    game.screens.push<ShareScreen>(game, game.strings(warnings.empty() ? "share.ready" : "share.warning"),
                                   std::move(offers), std::string(trim(warnings)));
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
