#include "game/screens/packs/visiting.hpp"

#include "game/campaign/daily.hpp"
#include "game/campaign/friends.hpp"
#include "game/screens/packs/receiving.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/wait_dialog.hpp"

namespace granary {
namespace {

/// Lies under the level, and shows when the player leaves it.
class KeepOffer : public Dialog {
public:
    KeepOffer(Game& game, const SharedPackFile& file, const Action& keep, std::shared_ptr<const bool> is_kept)
        : Dialog(game, game.strings("friends.keep-question"), game.pack_name(*file),
                 {{"keep", {"friends.keep"}, "icon-save", keep},
                  {"cancel", {"friends.drop"}, "icon-back", {}, SDLK_ESCAPE}}),
          is_kept_(std::move(is_kept)) {}

    bool work() override {
        if (&game().screens.top() == this && *is_kept_) close();
        return false;
    }

private:
    std::shared_ptr<const bool> is_kept_;
};

void start_visit(Game& game, const SharedPackFile& file) {
    const std::optional<std::size_t> first = first_playable(file->pack, 0);
    if (!first) throw Failure(unplayable_reason(file->pack.levels.front()).value());
    const SharedPackFile home = home_of(*file, game.campaign, game.library);
    Session session = Session::of_pack(file, *first);
    session.mode = Session::Mode::visit;
    session.has_closing_screen = false;
    session.home_id = home ? home->id() : file->id();
    if (!home && file->id() != kDailyId) {
        const auto is_kept = std::make_shared<bool>(false);
        session.keep = [&game, file, is_kept] {
            *is_kept = true;
            // A challenge never takes the place of the pack that it was made on.
            install_pack(game, file, has_runs(file->pack) ? Library::OnClash::keep_both : Library::OnClash::refuse);
        };
        game.screens.push<KeepOffer>(game, file, session.keep, is_kept);
    }
    game.screens.push<PlayScreen>(game, std::move(session));
}

}  // namespace

void visit_pack(Game& game, const SharedPackFile& file) {
    if (!has_runs(file->pack)) {
        start_visit(game, file);
        return;
    }
    wait_for(
        game, game.strings("friends.replaying"),
        [file](const Budget& budget) { return check_runs(file->pack.levels, budget); },
        [&game, file](const CheckedRuns& checked) {
            take_in(game, checked);
            start_visit(game, file);
        });
}

}  // namespace granary
