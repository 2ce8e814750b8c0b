// What the play screen offers when paused, and when an attempt is over.
#include "game/editor/new_levels.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/result_screen.hpp"
#include "game/screens/routes/routes_screen.hpp"
#include "game/screens/settings/settings_screen.hpp"
#include "game/screens/wait_dialog.hpp"

namespace granary {

using Mode = Session::Mode;

/// A pack of the player's own is edited in place. A built-in level or a dealt maze becomes a pack of its own.
void PlayScreen::edit() {
    const Level& level = session_.level();
    const bool is_own = session_.file && !game().is_built_in(*session_.file) && !level.is_new_each_play();
    Draft draft = is_own ? Draft::of_file(session_.file, session_.index)
                         : Draft::of_level(as_drawn(level, attempt_.world().stage->dealt_seed.value_or(kDefaultSeed)));
    leave();
    open_editor(game(), std::move(draft));
}

void PlayScreen::show_routes() {
    if (!attempt_.is_over()) attempt_.mark_assisted();
    game().screens.push<RoutesScreen>(game(), attempt_.world().stage, session_.level().theme,
                                      game().level_name(*session_.pack, session_.index));
}

void PlayScreen::offer_replays() {
    const auto watch = [this](Recording recording) {
        Session watched = session_.watching(std::move(recording));
        watched.is_watched_untimed = attempt_.is_untimed();
        game().screens.push<PlayScreen>(game(), std::move(watched));
    };
    const auto search = [stage = attempt_.world().stage,
                         proof = session_.level().is_new_each_play() ? "" : session_.level().proof](
                            const Budget& budget) { return prove(stage, proof, budget.at_most(kChecksForALevel)); };
    const auto show = [this, watch](Verdict verdict) {
        if (verdict.reason)
            throw Failure("check." + keyword(verdict.status), {{"reason", game().strings.say(*verdict.reason)}});
        watch(std::move(verdict.recording));
    };
    ask(game(), "play.watch", "",
        {{"play.watch-own", "icon-paws", [this, watch] { watch(attempt_.recording()); }},
         {"play.watch-solver", "icon-search",
          [this, search, show] { wait_for(game(), say("check.searching"), search, show); }},
         {"dialog.back", "icon-back", {}, SDLK_ESCAPE}});
}

void PlayScreen::add_common_choices(std::vector<Choice>& choices) {
    choices.push_back({.label = session_.mode == Mode::watch ? "play.watch-again" : "play.retry",
                       .icon = "icon-retry",
                       .action = [this] { retry(); },
                       .control = Control::retry});
    if (session_.mode == Mode::quick)
        choices.push_back({"play.another", "icon-dice", [this] { start_level(); }, SDLK_n});
    if (session_.level().view == View::maze)
        choices.push_back({"play.routes", "icon-search", [this] { show_routes(); }, SDLK_t, false});

    const std::size_t next = session_.index + 1;
    const bool bars_the_way = session_.mode == Mode::pack && game().is_campaign(*session_.file) &&
                              next < session_.pack->levels.size() &&
                              !game().progress.has_won(session_.file->id(), fingerprint_, session_.level().id);
    if (!bars_the_way) return;
    choices.push_back({"play.skip", "icon-skip", [this] {
                           record_skip(game().progress, *session_.file, session_.level());
                           go_on();
                       }});
}

std::vector<Choice> PlayScreen::choices_at_end() {
    constexpr int ticks_before_defeat = 90;
    std::vector<Choice> choices;
    add_common_choices(choices);
    if (attempt_.is_won() && session_.keeps_records()) {
        const bool is_last = !first_playable(*session_.pack, session_.index + 1);
        choices.insert(choices.begin(), {is_last ? "play.finish" : "play.next", "icon-play", [this] { go_on(); }});
    }
    if (attempt_.is_won() && session_.mode == Mode::quick) std::swap(choices[0], choices[1]);
    if (can_rewind()) {
        choices.insert(choices.begin() + 1, {.label = "control.rewind",
                                             .icon = "icon-rewind",
                                             .action = [this] { rewind_owed_ = ticks_before_defeat; },
                                             .control = Control::rewind});
    }
    if (session_.mode != Mode::watch)
        choices.push_back({.label = "play.watch",
                           .icon = "icon-eye",
                           .action = [this] { offer_replays(); },
                           .key = SDLK_v,
                           .closes = false});
    if (session_.mode == Mode::playtest) {
        choices.insert(choices.begin(), {"play.to-editor", "icon-pencil", [this] { leave(); }, SDLK_F5});
    } else {
        choices.push_back({"play.leave", "icon-home", [this] { leave(); }, SDLK_ESCAPE});
    }
    return choices;
}

void PlayScreen::show_result() {
    end_attempt();
    Result result{attempt_, session_.level(), view_->art(attempt_.world()),
                  game().level_name(*session_.pack, session_.index)};
    if (attempt_.is_won() && shortest_) result.shortest = &*shortest_;
    result.is_replay = session_.mode == Mode::watch;
    if (attempt_.is_won() && session_.mode == Mode::run) result.total_before = session_.run.total;
    if (attempt_.is_won() && session_.mode == Mode::pack) {
        result.best_before = best_before_;
        result.medals = medals_of(session_.level(), best());
    }
    game().screens.push<ResultScreen>(game(), std::move(result), choices_at_end(), [this] { leave(); });
}

void PlayScreen::pause() {
    std::vector<Choice> choices{{"play.resume", "icon-play", {}, SDLK_ESCAPE}};
    add_common_choices(choices);
    choices.push_back({.label = "settings.title",
                       .icon = "icon-gear",
                       .action = [this] { game().screens.push<SettingsScreen>(game()); },
                       .closes = false});
    if (session_.mode == Mode::playtest) {
        choices.push_back({"play.to-editor", "icon-pencil", [this] { leave(); }, SDLK_F5});
    } else {
        if (session_.mode != Mode::watch) choices.push_back({"play.edit", "icon-pencil", [this] { edit(); }, SDLK_e});
        choices.push_back(
            {session_.mode == Mode::watch ? "play.leave" : "play.give-up", "icon-flag", [this] { leave(); }, SDLK_q});
    }
    game().screens.push<Dialog>(game(), say("play.paused"), game().words(session_.level().hint), std::move(choices));
}

}  // namespace granary
