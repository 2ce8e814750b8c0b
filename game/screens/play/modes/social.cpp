#include "game/screens/play/modes/social.hpp"

#include "game/screens/packs/share_screen.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/times_screen.hpp"

namespace granary {
namespace {

ShareScreen& open_sharing(PlayScreen& screen) {
    const Session& session = screen.session();
    PackDetails details = session.pack->details;
    if (session.file) details.id = session.file->id();
    Pack alone =
        pack_of_level(details, session.level(), screen.attempt().world().stage->dealt_seed.value_or(kDefaultSeed));
    // A reply keeps the id that the level came with, so that its sender finds the level's home.
    if (session.mode == Session::Mode::visit && session.pack->levels.size() == 1) alone.details.id = details.id;
    std::vector<Offer> offers{
        {screen.say("share.level-alone"), [alone](const std::string& /*name*/) { return alone; }}};
    if (can_challenge(screen)) {
        const auto with_run = [alone, run = screen.attempt().recording()](const std::string& name) {
            Pack pack = alone;
            pack.levels[0].runs = {named_run(name, run)};
            return pack;
        };
        offers.insert(offers.begin(), {.label = screen.say("share.with-run"), .pack = with_run, .has_run = true});
    }
    return screen.game().screens.push<ShareScreen>(
        screen.game(), screen.say(can_challenge(screen) ? "friends.challenge-title" : "packs.share"),
        std::move(offers));
}

void show_times(PlayScreen& screen) {
    Game& game = screen.game();
    const Stage& stage = *screen.attempt().world().stage;
    const Record* const own = screen.best();
    const bool may_watch = !stage.is_step_puzzle() || screen.has_won_level();
    std::multimap<int, TimesScreen::Row> ranked;
    const auto add = [&](std::string name, int measure, const std::string& recording) {
        const auto watch = [&game, session = screen.session().watching(recording_in(recording).value_or(Recording{}))] {
            game.screens.push<PlayScreen>(game, session);
        };
        ranked.insert(
            {measure, {std::move(name), measure_text(game, stage, measure), may_watch ? Action(watch) : Action()}});
    };
    if (own != nullptr) add(screen.say("friends.you"), measure_of(stage, own->ticks, own->moves), own->recording);
    for (const FriendRun& run : screen.race().table())
        add(name_of_friend(game, run.by), measure_of(stage, run.ticks, run.moves), run.recording);
    std::vector<TimesScreen::Row> rows;
    rows.reserve(ranked.size());
    for (auto& [measure, row] : ranked) rows.push_back(std::move(row));
    game.screens.push<TimesScreen>(game, std::move(rows),
                                   screen.say(may_watch ? "friends.watch-help" : "friends.win-first"));
}

}  // namespace

bool can_challenge(const PlayScreen& screen) {
    const Attempt& attempt = screen.attempt();
    return attempt.is_won() &&
           !(attempt.world().stage->is_step_puzzle() ? attempt.was_helped() : attempt.is_assisted());
}

Choice share_choice(PlayScreen& screen) {
    return {"share",      {can_challenge(screen) ? "friends.challenge" : "packs.share"},
            "icon-share", [&screen] { open_sharing(screen); },
            SDLK_c,       false};
}

Choice reply_choice(PlayScreen& screen) {
    const auto reply = [&screen] {
        ShareScreen& sharing = open_sharing(screen);
        if (!screen.game().settings->name.empty() && sharing.fits_a_message()) sharing.copy_link();
    };
    return {"share", {"friends.reply"}, "icon-share", reply, SDLK_UNKNOWN, false};
}

Choice times_choice(PlayScreen& screen) {
    return {"times", {"friends.times"}, "icon-trophy", [&screen] { show_times(screen); }, SDLK_UNKNOWN, false};
}

std::string race_outcome(const PlayScreen& screen) {
    const FriendRun* const other = screen.race().challenger();
    if (other == nullptr || !can_challenge(screen)) return "";
    const World& end = screen.attempt().world();
    const int lead =
        measure_of(*end.stage, other->ticks, other->moves) - measure_of(*end.stage, end.ticks, end.pieces.moves);
    return screen.say(lead > 0   ? "friends.you-won"
                      : lead < 0 ? "friends.they-won"
                                 : "friends.tie",
                      {{"name", name_of_friend(screen.game(), other->by)},
                       {"by", measure_text(screen.game(), *end.stage, std::abs(lead))}});
}

}  // namespace granary
