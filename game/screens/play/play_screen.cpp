#include "game/screens/play/play_screen.hpp"

#include <utility>

#include "game/files/values.hpp"
#include "game/screens/editor/pack_files.hpp"
#include "game/screens/play/closing_screen.hpp"
#include "game/screens/play/result_screen.hpp"
#include "game/screens/routes/routes_screen.hpp"
#include "game/world/score.hpp"

namespace granary {
namespace {

using Mode = Session::Mode;

constexpr int kTicksBeforeResult = 45;

engine::Actions steering_keys() {
    constexpr auto up = Input::key_of(Direction::up);
    constexpr auto down = Input::key_of(Direction::down);
    constexpr auto left = Input::key_of(Direction::left);
    constexpr auto right = Input::key_of(Direction::right);
    return engine::Actions({{SDL_SCANCODE_UP, up},
                            {SDL_SCANCODE_W, up},
                            {SDL_SCANCODE_DOWN, down},
                            {SDL_SCANCODE_S, down},
                            {SDL_SCANCODE_LEFT, left},
                            {SDL_SCANCODE_A, left},
                            {SDL_SCANCODE_RIGHT, right},
                            {SDL_SCANCODE_D, right},
                            {SDL_SCANCODE_SPACE, Input::kJump},
                            {SDL_SCANCODE_X, Input::kFire},
                            {SDL_SCANCODE_LSHIFT, Input::kFire}});
}

}  // namespace

PlayScreen::PlayScreen(Game& game, Session session)
    : GameScreen(game),
      session_(std::move(session)),
      attempt_(deal_stage()),
      view_(WorldView::of(attempt_.world, session_.level())),
      actions_(steering_keys()),
      playback_(session_.watched),
      fingerprint_(fingerprint(session_.level())) {}

SharedStage PlayScreen::deal_stage() {
    return make_stage(session_.level(), std::exchange(session_.first_seed, std::nullopt).value_or(game().deal_seed()));
}

void PlayScreen::start_level() {
    end_attempt();
    attempt_ = Attempt(deal_stage());
    view_ = WorldView::of(attempt_.world, session_.level());
    fingerprint_ = fingerprint(session_.level());
    retry();
}

void PlayScreen::retry() {
    end_attempt();
    attempt_ = Attempt(attempt_.world.stage);
    view_->restart(attempt_.world);
    guide_.turn_off();
    sounds_ = {};
    playback_ = Playback(session_.watched);
    ticks_since_end_ = 0;
    was_reported_ = false;
}

void PlayScreen::go_on() {
    session_.total += score_of(attempt_.world).total();
    if (const auto next = first_playable(*session_.pack, session_.index + 1)) {
        session_.index = *next;
        start_level();
        return;
    }
    close();
    game().screens.push<ClosingScreen>(game(), session_);
}

void PlayScreen::leave() {
    end_attempt();
    close();
}

/// A pack of the player's own is edited in place. A built-in level or a dealt maze becomes a pack of its own.
void PlayScreen::edit() {
    const Level& level = session_.level();
    const bool is_own = session_.file && !game().is_built_in(*session_.file) && !level.is_new_each_play();
    Draft draft = is_own ? Draft::of_file(session_.file, session_.index)
                         : Draft::of_level(as_drawn(level, attempt_.world.stage->dealt_seed.value_or(kDefaultSeed)));
    leave();
    open_editor(game(), std::move(draft));
}

void PlayScreen::show_routes() {
    if (!attempt_.is_over()) attempt_.is_assisted = true;
    game().screens.push<RoutesScreen>(game(), attempt_.world.stage, session_.level().theme,
                                      game().level_name(*session_.pack, session_.index));
}

void PlayScreen::toggle_guide() {
    if (attempt_.is_over() || session_.level().view != View::maze) return;
    attempt_.is_assisted = true;
    guide_.toggle(attempt_.world, session_.level().proof);
}

bool PlayScreen::may_quit() {
    end_attempt();
    return true;
}

void PlayScreen::end_attempt() {
    if (!attempt_.world.has_started() || std::exchange(was_reported_, true)) return;
    if (attempt_.is_won() && session_.keeps_records()) record_win();
    if (session_.on_attempt_end)
        session_.on_attempt_end(attempt_.recording, attempt_.is_won() && !attempt_.is_assisted);
}

void PlayScreen::record_win() {
    Progress& progress = game().progress;
    const std::string pack = session_.file->id();
    const Record* const best = progress.record(pack, fingerprint_);
    best_before_ = best == nullptr ? std::nullopt : std::optional(*best);
    if (attempt_.is_assisted) {
        progress.add_assisted_win(pack, fingerprint_);
        return;
    }
    const std::int64_t score = score_of(attempt_.world).total();
    progress.add_win(pack, fingerprint_, {score, attempt_.world.ticks, recording_text(attempt_.recording)});
    if (session_.mode == Mode::run) progress.add_run(pack, session_.total + score);
}

void PlayScreen::tick() {
    const Input pressed{actions_.sample()};
    const std::optional<Input> input = session_.mode == Mode::watch ? playback_.next() : pressed;
    const Events events = input ? attempt_.step(*input) : Events{};
    view_->observe(attempt_.world, events);
    guide_.follow(attempt_.world);
    if (input && ticks_since_end_ == 0) {
        for (const std::string& sound : sounds_.observe(attempt_.world, events)) game().audio.play(sound);
    }
    if (input && !attempt_.is_over()) return;
    if (++ticks_since_end_ >= kTicksBeforeResult) show_result();
    end_attempt();
}

void PlayScreen::add_common_choices(std::vector<Choice>& choices) {
    const bool is_watched = session_.mode == Mode::watch;
    choices.push_back({is_watched ? "play.watch-again" : "play.retry", "icon-retry", [this] { retry(); }, SDLK_r});
    if (session_.mode == Mode::quick)
        choices.push_back({"play.another", "icon-dice", [this] { start_level(); }, SDLK_n});
    if (session_.level().view == View::maze)
        choices.push_back({"play.routes", "icon-search", [this] { show_routes(); }, SDLK_t, false});
}

std::vector<Choice> PlayScreen::choices_at_end() {
    std::vector<Choice> choices;
    add_common_choices(choices);
    if (attempt_.is_won() && session_.keeps_records()) {
        const bool is_last = !first_playable(*session_.pack, session_.index + 1);
        choices.insert(choices.begin(), {is_last ? "play.finish" : "play.next", "icon-play", [this] { go_on(); }});
    }
    if (attempt_.is_won() && session_.mode == Mode::quick) std::swap(choices[0], choices[1]);
    if (session_.mode == Mode::playtest) {
        choices.insert(choices.begin(), {"play.to-editor", "icon-pencil", [this] { leave(); }, SDLK_F5});
    }
    choices.push_back({"play.leave", "icon-home", [this] { leave(); }, SDLK_ESCAPE});
    return choices;
}

void PlayScreen::show_result() {
    Result result{attempt_, view_->art(attempt_.world), game().level_name(*session_.pack, session_.index)};
    result.hides_map = session_.level().night && !attempt_.is_won();
    if (attempt_.is_won() && session_.mode == Mode::run) result.total_before = session_.total;
    if (attempt_.is_won() && session_.mode == Mode::pack) result.best_before = best_before_;
    game().screens.push<ResultScreen>(game(), std::move(result), choices_at_end());
}

void PlayScreen::pause() {
    std::vector<Choice> choices{{"play.resume", "icon-play", {}, SDLK_ESCAPE}};
    add_common_choices(choices);
    if (session_.mode == Mode::playtest) {
        choices.push_back({"play.to-editor", "icon-pencil", [this] { leave(); }, SDLK_F5});
    } else {
        choices.push_back({"play.edit", "icon-pencil", [this] { edit(); }, SDLK_e});
        choices.push_back({"play.give-up", "icon-flag", [this] { leave(); }, SDLK_q});
    }
    game().screens.push<Dialog>(game(), say("play.paused"), game().words(session_.level().hint), std::move(choices));
}

bool PlayScreen::handle(const InputEvent& event) {
    actions_.handle(event);
    if (session_.mode == Mode::playtest && (event.is_press(SDLK_F5) || event.is_press(SDLK_ESCAPE))) {
        leave();
    } else if (event.is_press(SDLK_r)) {
        retry();
    } else if (event.is_press(SDLK_n) && session_.mode == Mode::quick) {
        start_level();
    } else if (event.is_press(SDLK_h)) {
        toggle_guide();
    } else if (event.is_press(SDLK_m) || event.is_press(SDLK_TAB)) {
        view_->toggle_whole_map();
    } else if (event.is_press(SDLK_RETURN) && attempt_.is_over()) {
        choices_at_end().front().action();
    } else if (event.is_press(SDLK_ESCAPE) || event.kind == InputEvent::Kind::focus_lost) {
        attempt_.is_over() ? show_result() : pause();
    } else {
        return false;
    }
    return true;
}

HudText PlayScreen::hud_text() const {
    HudText text{"", game().level_name(*session_.pack, session_.index), ""};
    if (session_.file) {
        text.badge = std::to_string(session_.index + 1);
        text.subtitle = game().words(chapter_of(*session_.pack, session_.index));
    }
    if (const auto seed = attempt_.world.stage->dealt_seed) {
        const Level& level = session_.level();
        text.subtitle =
            say("play.dealt", {{"size", size_text({level.width(), level.height()})}, {"seed", std::to_string(*seed)}});
    }
    if (session_.mode == Mode::watch) text.subtitle = say("play.watching");
    if (session_.mode == Mode::playtest) text.subtitle = say("play.testing");
    if (attempt_.is_assisted) text.subtitle = say("play.assisted");
    if (session_.mode == Mode::run) text.score = session_.total;
    if (session_.mode == Mode::pack) {
        if (const Record* const best = game().progress.record(session_.file->id(), fingerprint_))
            text.score = best->score;
    }
    return text;
}

void PlayScreen::draw(const Canvas& canvas, double blend) {
    view_->draw(canvas, {attempt_.world, blend, nullptr, guide_.way()});
    draw_hud(canvas, attempt_.world, hud_text(), game().strings);
    if (!attempt_.world.has_started() && &game().screens.top() == this) draw_prompts(canvas);
}

/// Only before the first key, so that they hide nothing while the clock runs.
void PlayScreen::draw_prompts(const Canvas& canvas) const {
    std::vector<KeyHint> keys{{"key.arrows", "play.run"}};
    if (view_->offers_whole_map(canvas, attempt_.world)) keys.push_back({"M", "play.whole-map"});
    if (session_.mode == Mode::quick) keys.push_back({"N", "play.another"});
    keys.push_back({"H", "play.help"});
    keys.push_back({"key.esc", session_.mode == Mode::playtest ? "play.to-editor" : "play.pause"});
    std::vector<KeyHint> hints = translated(keys);
    const std::string hint = game().words(session_.level().hint);
    if (!hint.empty()) hints.insert(hints.begin(), {"", hint});
    draw_key_hints(canvas, hints, {canvas.bounds().centre().x, canvas.bounds().h - 22});
}

}  // namespace granary
