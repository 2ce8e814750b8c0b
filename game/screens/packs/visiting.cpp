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
    KeepOffer(Game& game, const SharedPackFile& file, const Action& keep, std::shared_ptr<const Visit> visit)
        : Dialog(game, game.strings("friends.keep-question"), game.pack_name(*file),
                 {{"keep", {"friends.keep"}, "icon-save", keep},
                  {"cancel", {"friends.drop"}, "icon-back", {}, SDLK_ESCAPE}}),
          visit_(std::move(visit)) {}

    bool work() override {
        if (&game().screens.top() == this && visit_->is_kept) close();
        return false;
    }

private:
    std::shared_ptr<const Visit> visit_;
};

void start_visit(Game& game, const SharedPackFile& file) {
    const std::optional<std::size_t> first = first_playable(file->pack, 0);
    if (!first) throw Failure(unplayable_reason(file->pack.levels.front()).value());
    const SharedPackFile home = home_of(*file, game.campaign, game.library);
    Session session = Session::of_pack(file, *first);
    session.mode = Session::Mode::visit;
    session.has_closing_screen = false;
    const bool is_at_home = home || file->id() == kDailyId;
    // A stranger's pack may have the id of one of the player's own, whose wins are not its to add to.
    const auto visit =
        std::make_shared<Visit>(Visit{home ? home->id() : (is_at_home ? "" : "visit:") + file->id(), is_at_home});
    session.visit = visit;
    if (!is_at_home) {
        const auto on_kept = [&game, visit](const std::string& id) {
            game.progress.copy_wins(std::exchange(visit->pack_id, id), id);
            visit->is_kept = true;
        };
        session.keep = [&game, file, on_kept] {
            install_pack(game, file,
                         is_challenge(*file, game.library) ? Library::OnClash::keep_both : Library::OnClash::refuse,
                         on_kept);
        };
        game.screens.push<KeepOffer>(game, file, session.keep, visit);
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
