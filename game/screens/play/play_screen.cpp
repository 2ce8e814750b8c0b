#include "game/screens/play/play_screen.hpp"

#include "engine/media/pads.hpp"
#include "game/screens/controls.hpp"
#include "game/screens/play/closing_screen.hpp"

namespace granary {
namespace {

using Mode = Session::Mode;

constexpr int kTicksBeforeResult = 45;
constexpr int kFadeTicks = 12;
constexpr int kRewindSpeed = 2;

}  // namespace

PlayScreen::PlayScreen(Game& game, Session session)
    : GameScreen(game),
      session_(std::move(session)),
      attempt_(deal_stage()),
      actions_(held_controls(*game.settings)),
      guide_(game.jobs),
      playback_({}) {
    show_level();
}

SharedStage PlayScreen::deal_stage() {
    return make_stage(session_.level(), std::exchange(session_.first_seed, std::nullopt).value_or(game().deal_seed()));
}

void PlayScreen::start_level() {
    end_attempt();
    attempt_ = Attempt(deal_stage());
    show_level();
}

void PlayScreen::show_level() {
    view_ = WorldView::of(attempt_.world(), session_.level());
    fingerprint_ = fingerprint(session_.level());
    ticks_on_level_ = 0;
    shortest_.reset();
    game().audio.play_music(keyword(session_.level().theme));
    start_attempt(attempt_.world().stage);
}

const Record* PlayScreen::best() const {
    return session_.keeps_records() ? game().progress.record(session_.file->id(), fingerprint_) : nullptr;
}

void PlayScreen::start_attempt(const SharedStage& stage) {
    const bool is_timed = session_.mode == Mode::watch ? !session_.is_watched_untimed : game().settings->time_limit;
    attempt_ = Attempt(stage, is_timed ? Attempt::Clock::runs_out : Attempt::Clock::untimed);
    view_->restart(attempt_.world());
    aim_view();
    guide_.turn_off();
    sounds_ = {};
    playback_ = Playback(session_.watched);
    ticks_since_end_ = rewind_owed_ = 0;
    was_reported_ = is_held_ = false;

    rival_.reset();
    if (best() == nullptr || best()->format > kNewestFormat || session_.level().is_new_each_play()) return;
    try {
        rival_.emplace(attempt_.world().stage, parse_recording(best()->recording));
    } catch (const BadRecording&) {  // NOLINT(bugprone-empty-catch): a record that was edited by hand has no rival
    }
}

const Body* PlayScreen::rival() {
    return rival_ && game().settings->shows_rival && attempt_.world().has_started() ? rival_->at(attempt_.world().ticks)
                                                                                    : nullptr;
}

void PlayScreen::retry() {
    end_attempt();
    start_attempt(attempt_.world().stage);
}

/// The settings may have changed meanwhile.
void PlayScreen::resume() {
    actions_ = held_controls(*game().settings);
    const bool has_other_clock = attempt_.is_untimed() == game().settings->time_limit && session_.mode != Mode::watch;
    if (has_other_clock && !attempt_.world().has_started()) retry();
}

void PlayScreen::go_on() {
    end_attempt();
    session_.run.total += score_of(attempt_.world_on_time()).total();
    ++session_.run.levels;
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

bool PlayScreen::may_quit() {
    end_attempt();
    return true;
}

void PlayScreen::end_attempt() {
    if (!attempt_.world().has_started() || std::exchange(was_reported_, true)) return;
    if (attempt_.is_won() && session_.level().view == View::maze && !shortest_) {
        shortest_ = game().jobs.start([stage = attempt_.world().stage](const Budget& budget) {
            return way_along(*stage, stage->start, shortest_way(*stage, budget).value_or(Route{}));
        });
    }
    if (attempt_.is_won() && session_.keeps_records()) {
        best_before_ = best() == nullptr ? std::nullopt : std::optional(*best());
        session_.record_win(game().progress, attempt_);
    }
    if (session_.on_attempt_end)
        session_.on_attempt_end(attempt_.recording(), attempt_.is_won() && !attempt_.is_assisted());
}

void PlayScreen::toggle_guide() {
    if (attempt_.is_over()) return;
    attempt_.mark_assisted();
    guide_.toggle(attempt_.world(), session_.level().proof);
}

void PlayScreen::toggle_3d() {
    if (session_.level().view == View::maze) game().prefers_3d = !game().prefers_3d;
    aim_view();
}

void PlayScreen::aim_view() {
    steering_3d_.reset();
    if (game().prefers_3d && session_.level().view == View::maze) steering_3d_.emplace(attempt_.world());
    view_->look_along(heading());
}

bool PlayScreen::can_rewind() const {
    return attempt_.world().has_started() && !attempt_.is_won() && session_.mode != Mode::watch;
}

void PlayScreen::rewind() {
    attempt_.rewind_to(attempt_.world().ticks - kRewindSpeed);
    rewind_owed_ = attempt_.world().has_started() ? std::max(0, rewind_owed_ - kRewindSpeed) : 0;
    ticks_since_end_ = 0;
    was_reported_ = false;
    is_held_ = true;
    view_->observe(attempt_.world(), {});
}

/// Without input, a watched recording has ended.
void PlayScreen::advance(std::optional<Input> input) {
    const Events events = input ? attempt_.step(*input) : Events{};
    if (speed_percent() < 100 && attempt_.world().has_started() && ticks_since_end_ == 0) attempt_.mark_assisted();
    view_->observe(attempt_.world(), events);
    if (input && ticks_since_end_ == 0) {
        for (const std::string& sound : sounds_.observe(attempt_.world(), events)) game().audio.play(sound);
    }
    if (input && !attempt_.is_over()) return;
    if (++ticks_since_end_ >= kTicksBeforeResult) show_result();
    end_attempt();
}

void PlayScreen::tick() {
    ++ticks_on_level_;
    const std::uint8_t held = actions_.sample();
    Input input{static_cast<std::uint8_t>(held & ~bit_of(Control::rewind))};
    if (steering_3d_) input = steering_3d_->translate(session_.mode == Mode::watch ? Input{} : input, attempt_.world());
    view_->look_along(heading());
    is_held_ = is_held_ && input == Input{};
    if (can_rewind() && (rewind_owed_ > 0 || (held & bit_of(Control::rewind)) != 0)) {
        rewind();
    } else if (is_held_) {
        view_->observe(attempt_.world(), {});
    } else {
        advance(session_.mode == Mode::watch ? playback_.next() : input);
    }
    guide_.follow(attempt_.world());
}

bool PlayScreen::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    actions_.handle(event);
    const auto presses = [&](Control control) { return is_press_of(*game().settings, control, event); };
    const auto presses_key = [&](SDL_Keycode key) { return event.is_press(key) && !engine::is_on_pad(event.position); };
    const bool pauses = presses(Control::pause) || presses_key(SDLK_ESCAPE);
    if (session_.mode == Mode::playtest && (presses_key(SDLK_F5) || pauses)) {
        leave();
    } else if (presses(Control::retry)) {
        retry();
    } else if (presses(Control::way)) {
        toggle_guide();
    } else if (presses(Control::map)) {
        if (!view_->toggle_whole_map()) game().toasts.show(say("play.no-map"));
    } else if (presses(Control::view)) {
        toggle_3d();
    } else if (presses_key(SDLK_n) && session_.mode == Mode::quick && !actions_.is_bound(event.position)) {
        start_level();
    } else if (presses_key(SDLK_RETURN) && attempt_.is_over()) {
        choices_at_end().front().action();
    } else if (pauses || event.kind == Kind::focus_lost || event.kind == Kind::pad_lost ||
               (event.kind == Kind::pointer_up && event.point.y < kHudHeight)) {
        attempt_.is_over() ? show_result() : pause();
    } else {
        return false;
    }
    return true;
}

void PlayScreen::draw(const Canvas& canvas, double blend) {
    const bool is_on_top = &game().screens.top() == this;
    view_->draw(canvas, {attempt_.world(), blend, rival(), guide_.way()});
    // A new level fades in, and can be played from its first frame.
    if (ticks_on_level_ < kFadeTicks && is_on_top && !canvas.comfort().reduced_motion)
        canvas.fill(canvas.bounds(), palette::kNight.faded(0.8 * (1 - ((ticks_on_level_ + blend) / kFadeTicks))));
    draw_hud(canvas, attempt_.world(), hud_text(), game().strings);
    if (is_on_top) draw_prompts(canvas);
}

}  // namespace granary
