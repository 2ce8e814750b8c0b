#include "game/screens/play/play_mode.hpp"

#include "game/editor/new_levels.hpp"
#include "game/files/values.hpp"
#include "game/screens/controls.hpp"
#include "game/screens/editor/opening.hpp"
#include "game/screens/play/modes/social.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/settings/settings_screen.hpp"
#include "game/screens/wait_dialog.hpp"

namespace granary {

Game& PlayMode::game() const { return screen_.game(); }
const Session& PlayMode::session() const { return screen_.session(); }
const Attempt& PlayMode::attempt() const { return screen_.attempt(); }

bool PlayMode::is_timed() const { return game().settings->time_limit; }

std::vector<KeyHint> PlayMode::own_hints() const {
    return {{label_of(game(), Control::pause), screen_.say("control.pause")}};
}

/// A pack of the player's own is edited in place. A built-in level or a dealt maze becomes a pack of its own.
void PlayMode::edit() {
    const Level& level = session().level();
    const bool is_own = session().file && file_exists(session().file->path) && !session().file->source.is_of_code() &&
                        !game().is_built_in(*session().file) && !level.is_new_each_play();
    Draft draft = is_own ? Draft::of_file(session().file, session().index)
                         : Draft::of_level(as_drawn(level, attempt().world().stage->dealt_seed.value_or(kDefaultSeed)));
    screen_.leave();
    open_editor(game(), std::move(draft));
}

void PlayMode::offer_replays() {
    const auto watch = [this](Recording recording) {
        Session watched = session().watching(std::move(recording));
        watched.is_watched_untimed = attempt().is_untimed();
        game().screens.push<PlayScreen>(game(), std::move(watched));
    };
    const auto search = [stage = attempt().world().stage,
                         proof = session().level().is_new_each_play() ? "" : session().level().proof](
                            const Budget& budget) { return prove(stage, proof, budget.at_most(kChecksForALevel)); };
    const auto show = [this, watch](Verdict verdict) {
        if (verdict.reason)
            throw Failure("check." + keyword(verdict.status), {{"reason", game().strings.say(*verdict.reason)}});
        watch(std::move(verdict.recording));
    };
    ask(game(), {"play.watch"}, "",
        {{"watch-own", {"play.watch-own"}, "icon-paws", [this, watch] { watch(attempt().recording()); }},
         {"watch-solver",
          {"play.watch-solver"},
          "icon-search",
          [this, search, show] { wait_for(game(), screen_.say("check.searching"), search, show); }},
         {"back", {"dialog.back"}, "icon-back", {}, SDLK_ESCAPE}});
}

/// Empty for a level that someone drew.
std::string PlayMode::dealing_details() const {
    constexpr std::int64_t whole_in_percent = 100;
    const std::optional<Recipe>& recipe = session().level().recipe;
    const std::optional<Seed> seed = attempt().world().stage->dealt_seed;
    if (const std::optional<Message>& given = session().details) return game().strings.say(*given);
    if (!recipe || !seed) return "";
    return screen_.say("play.maze-details", {{"size", size_text({recipe->width, recipe->height})},
                                             {"algorithm", screen_.say("algorithm." + keyword(recipe->algorithm))},
                                             {"percent", decimal_text({recipe->loops.millionths * whole_in_percent})},
                                             {"seed", std::to_string(*seed)}});
}

Choices PlayMode::common_choices() {
    Choices choices = own_choices();
    choices.insert(choices.begin(), {.id = "retry",
                                     .label = {takes_keys() ? "play.retry" : "play.watch-again"},
                                     .icon = "icon-retry",
                                     .action = [this] { screen_.retry(); },
                                     .control = Control::retry});
    if (session().level().view == View::maze && !attempt().world().stage->has_step_rules)
        choices.push_back({"routes", {"play.routes"}, "icon-search", [this] { screen_.show_routes(); }, SDLK_t, false});
    return choices;
}

Choices PlayMode::pause_choices() {
    Choices choices = common_choices();
    choices.insert(choices.begin(), {"resume", {"play.resume"}, "icon-play", {}, SDLK_ESCAPE});
    // Only here does a player meet a maze's seed.
    if (const std::string details = dealing_details(); !details.empty()) {
        const auto show = [this, details] { tell(game(), {"play.details"}, details); };
        choices.push_back({"details", {"play.details"}, "icon-maze", show, SDLK_UNKNOWN, false});
    }
    choices.push_back({"settings",
                       {"settings.title"},
                       "icon-gear",
                       [this] { game().screens.push<SettingsScreen>(game()); },
                       SDLK_UNKNOWN,
                       false});
    if (takes_keys() && !screen_.race().table().empty()) choices.push_back(times_choice(screen_));
    choices.push_back({"edit", {"play.edit"}, "icon-pencil", [this] { edit(); }, SDLK_e});
    choices.push_back({"give-up", {"play.give-up"}, "icon-flag", [this] { screen_.leave(); }, SDLK_q});
    return choices;
}

Choices PlayMode::end_choices() {
    Choices choices = common_choices();
    if (screen_.can_rewind()) {
        choices.insert(choices.begin() + 1,
                       {.id = "rewind",
                        .label = {attempt().world().stage->is_step_puzzle() ? "play.undo" : "control.rewind"},
                        .icon = "icon-rewind",
                        .action = [this] { screen_.rewind_out_of_defeat(); },
                        .control = Control::rewind});
    }
    choices.push_back({"watch", {"play.watch"}, "icon-eye", [this] { offer_replays(); }, SDLK_v, false});
    if (takes_keys() && !screen_.race().table().empty()) {
        remove_choice(choices, "routes");  // which the pause menu has too
        choices.push_back(times_choice(screen_));
    }
    if (takes_keys()) choices.push_back(share_choice(screen_));
    choices.push_back({"leave", {"play.leave"}, "icon-home", [this] { screen_.leave(); }, SDLK_ESCAPE});
    return choices;
}

}  // namespace granary
