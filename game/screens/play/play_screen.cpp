#include "game/screens/play/play_screen.hpp"

#include "engine/media/pads.hpp"
#include "game/screens/controls.hpp"
#include "game/screens/play/modes/social.hpp"
#include "game/screens/routes/routes_screen.hpp"
#include "game/view/ambience.hpp"

namespace granary {
namespace {

constexpr int kTicksBeforeResult = 45;
constexpr int kTicksBeforeDefeat = 90;  // where Rewind on the result screen goes
constexpr int kRewindSpeed = 2;
constexpr int kTicksBeforeUndoRepeats = 24;
constexpr int kTicksBetweenUndos = 6;
constexpr int kHitStopTicks = 4;

std::unique_ptr<PlayMode> mode_for(PlayScreen& screen) {
    switch (screen.session().mode) {
        case Session::Mode::pack: return make_pack_mode(screen);
        case Session::Mode::run: return make_run_mode(screen);
        case Session::Mode::quick: return make_quick_mode(screen);
        case Session::Mode::visit: return make_visit_mode(screen);
        case Session::Mode::playtest: return make_playtest_mode(screen);
        case Session::Mode::watch: break;
    }
    return make_watch_mode(screen);
}

Way shortest_to_show(const SharedStage& stage, const Budget& budget) {
    if (!stage->has_step_rules) return way_along(*stage, stage->start, shortest_way(*stage, budget).value_or(Route{}));
    const Verdict verdict = stage->is_step_puzzle() ? solve(stage, budget.at_most(kChecksForALevel)) : Verdict{};
    if (!verdict.is_shortest) return {};
    Way way = way_of(stage, verdict, budget);
    way.steps = verdict.moves->size();
    return way;
}

bool is_press_of_key(const InputEvent& event, SDL_Keycode key) {
    return event.is_press(key) && !engine::is_on_pad(event.position);
}

}  // namespace

PlayScreen::PlayScreen(Game& game, Session session)
    : GameScreen(game),
      session_(std::move(session)),
      attempt_(deal_stage()),
      mode_(mode_for(*this)),
      actions_(held_controls(*game.settings)),
      guide_(game.jobs) {
    form().set_menu(false);
    show_level(attempt_.world().stage);
}

SharedStage PlayScreen::deal_stage() {
    return make_stage(session_.level(), std::exchange(session_.first_seed, std::nullopt).value_or(game().deal_seed()));
}

void PlayScreen::start_level(std::size_t index) {
    end_attempt();
    session_.index = index;
    show_level(deal_stage());
}

void PlayScreen::show_level(const SharedStage& stage) {
    view_ = WorldView::of(World(stage), session_.level());
    ticks_on_level_ = 0;
    shortest_.reset();
    game().audio.play_music(keyword(session_.level().theme));
    mode_->begin_level();
    race_.emplace(game(), session_.level(), stage, session_.mode == Session::Mode::visit || !mode_->takes_keys());
    start_attempt(stage);
}

void PlayScreen::start_attempt(const SharedStage& stage) {
    const bool lends_time = !mode_->is_timed() && stage->has_time_limit;
    attempt_ = Attempt(stage, lends_time ? Attempt::Clock::untimed : Attempt::Clock::runs_out);
    view_->restart(attempt_.world());
    aim_view();
    guide_.turn_off();
    touch_.let_go();
    maze_controls_ = {};
    refusal_ticks_ = 0;
    sounds_ = SoundCues(session_.level().theme);
    ticks_since_end_ = rewind_owed_ = ticks_stopped_ = 0;
    was_reported_ = is_held_ = false;
    mode_->begin_attempt();
    race_->begin_attempt(mode_->best());
}

std::span<const RivalFigure> PlayScreen::rivals() {
    return mode_->takes_keys() ? race_->figures_at(attempt_.world().ticks) : std::span<const RivalFigure>();
}

void PlayScreen::retry() {
    end_attempt();
    start_attempt(attempt_.world().stage);
}

/// The settings may have changed meanwhile.
void PlayScreen::resume() {
    actions_ = held_controls(*game().settings);
    touch_.let_go();
    if (attempt_.is_untimed() == mode_->is_timed() && !attempt_.world().has_started()) retry();
}

void PlayScreen::leave() {
    game().audio.set_tense(false);
    end_attempt();
    close();
}

bool PlayScreen::may_quit() {
    end_attempt();
    return true;
}

void PlayScreen::end_attempt() {
    if (!attempt_.world().has_started() || std::exchange(was_reported_, true)) return;
    if (attempt_.is_won()) mode_->note_win();
    if (attempt_.is_won() && session_.level().view == View::maze && !shortest_) {
        shortest_ = game().jobs.start(
            [stage = attempt_.world().stage](const Budget& budget) { return shortest_to_show(stage, budget); });
    }
    if (session_.on_attempt_end)
        session_.on_attempt_end(attempt_.recording(), attempt_.is_won() && !attempt_.is_assisted());
}

void PlayScreen::pause() { ask(game(), {"play.paused"}, game().words(session_.level().hint), mode_->pause_choices()); }

void PlayScreen::show_result() {
    end_attempt();
    Result result{attempt_, session_.level(), view_->art(attempt_.world()),
                  game().level_name(*session_.pack, session_.index)};
    if (attempt_.is_won() && shortest_) result.shortest = &*shortest_;
    if (mode_->takes_keys()) result.news = race_outcome(*this);
    mode_->add_to_result(result);
    game().screens.push<ResultScreen>(game(), std::move(result), mode_->end_choices(), [this] { leave(); });
}

void PlayScreen::show_routes() {
    if (!attempt_.is_over()) attempt_.mark_assisted();
    game().screens.push<RoutesScreen>(game(), attempt_.world().stage, session_.level().theme,
                                      game().level_name(*session_.pack, session_.index));
}

void PlayScreen::toggle_guide() {
    if (attempt_.is_over()) return;
    attempt_.mark_assisted();
    guide_.toggle(attempt_, session_.level().proof);
}

void PlayScreen::toggle_3d() {
    if (session_.level().view == View::maze) game().prefers_3d = !game().prefers_3d;
    aim_view();
}

void PlayScreen::toggle_map() {
    if (!view_->toggle_whole_map()) game().toasts.show(say("play.no-map"));
}

void PlayScreen::aim_view() {
    steering_3d_.reset();
    if (game().prefers_3d && session_.level().view == View::maze) steering_3d_.emplace(attempt_.world());
    view_->look_along(heading());
}

bool PlayScreen::can_rewind() const {
    return attempt_.world().has_started() && !attempt_.is_won() && mode_->takes_keys();
}

void PlayScreen::rewind_out_of_defeat() {
    if (attempt_.world().stage->is_step_puzzle()) {
        undo();
    } else {
        rewind_owed_ = kTicksBeforeDefeat;
    }
}

void PlayScreen::rewind() {
    attempt_.rewind_to(attempt_.world().ticks - kRewindSpeed);
    rewind_owed_ = attempt_.world().has_started() ? std::max(0, rewind_owed_ - kRewindSpeed) : 0;
    after_going_back();
}

void PlayScreen::undo() {
    if (attempt_.undo()) game().audio.play("menu-move");
    after_going_back();
}

void PlayScreen::after_going_back() {
    ticks_since_end_ = refusal_ticks_ = 0;
    was_reported_ = false;
    is_held_ = true;
    maze_controls_ = {};
    view_->observe(attempt_.world(), {});
}

Input PlayScreen::steered(Input keys) {
    constexpr int ticks_to_read = 150;
    const World& world = attempt_.world();
    if (world.stage->view != View::maze) return keys;
    if (steering_3d_)
        keys.keys =
            static_cast<std::uint8_t>(steering_3d_->translate(keys, world).keys | (keys.keys & ~Input::kAnyDirection));
    if (const auto tap = touch_.take_tap()) point_at(*tap);
    keys = maze_controls_.translate(keys, world, !steering_3d_);
    refusal_ticks_ = std::max(0, refusal_ticks_ - 1);
    if (auto refusal = maze_controls_.take_refusal()) {
        for (Argument& argument : refusal->arguments) {
            if (argument.name == "thing") argument.value = say(argument.value);
        }
        refusal_ = game().strings.say(*refusal);
        refusal_ticks_ = ticks_to_read;
        game().audio.play("bump");
    }
    return keys;
}

void PlayScreen::point_at(Point point) {
    if (flat_camera_ && mode_->takes_keys() && !attempt_.is_over())
        maze_controls_.point_at(flat_camera_->cell_at(point * pixels_per_unit_), attempt_.world(),
                                session_.level().night);
}

/// Without input, a watched recording has ended.
void PlayScreen::advance(std::optional<Input> input) {
    const Events events = input ? attempt_.step(*input) : Events{};
    if (speed_percent() < kFullSpeed && attempt_.world().has_started() && ticks_since_end_ == 0)
        attempt_.mark_assisted();
    view_->observe(attempt_.world(), events);
    if (input && ticks_since_end_ == 0) {
        for (const std::string& sound : sounds_.observe(attempt_.world(), events)) game().audio.play(sound);
    }
    if (!game().settings->reduced_motion && std::any_of(events.begin(), events.end(), is_a_blow))
        ticks_stopped_ = kHitStopTicks;
    if (input && !attempt_.is_over()) return;
    if (++ticks_since_end_ >= kTicksBeforeResult) show_result();
    end_attempt();
}

void PlayScreen::tick() {
    ++ticks_on_level_;
    was_stopped_ = is_in_hit_stop();
    if (was_stopped_) {
        --ticks_stopped_;
        return;
    }
    const std::uint8_t held = mode_->takes_keys() ? actions_.sample() | touch_.sample(attempt_.world()) : 0;
    const bool rewinds = (held & bit_of(Control::rewind)) != 0;
    const Input keys = steered({static_cast<std::uint8_t>(held & ~bit_of(Control::rewind))});
    view_->look_along(heading());
    is_held_ = is_held_ && keys == Input{};
    ticks_rewinding_ = rewinds ? ticks_rewinding_ + 1 : 0;
    if (can_rewind() && rewinds && attempt_.world().stage->is_step_puzzle()) {
        const bool repeats = ticks_rewinding_ > kTicksBeforeUndoRepeats && ticks_rewinding_ % kTicksBetweenUndos == 0;
        ticks_rewinding_ == 1 || repeats ? undo() : view_->observe(attempt_.world(), {});
        maze_controls_.forget({held});
    } else if (can_rewind() && (rewind_owed_ > 0 || rewinds)) {
        rewind();
    } else if (is_held_) {
        view_->observe(attempt_.world(), {});
    } else {
        advance(mode_->input(keys));
    }
    guide_.follow(attempt_);
    game().audio.set_tense(sounds_.is_tense());
}

bool PlayScreen::is_press_of_pause(const InputEvent& event) const {
    return is_press_of(*game().settings, Control::pause, event) || is_press_of_key(event, SDLK_ESCAPE);
}

bool PlayScreen::is_press_of_free_key(const InputEvent& event, SDL_Keycode key) const {
    return is_press_of_key(event, key) && !actions_.is_bound(event.position);
}

bool PlayScreen::handle(const InputEvent& event) {
    using Kind = InputEvent::Kind;
    if (event.is_finger()) return mode_->takes_keys() && touch_.handle(event);
    actions_.handle(event);
    const auto presses = [&](Control control) { return is_press_of(*game().settings, control, event); };
    if (presses(Control::retry)) {
        retry();
    } else if (presses(Control::way)) {
        toggle_guide();
    } else if (presses(Control::map)) {
        toggle_map();
    } else if (presses(Control::view)) {
        toggle_3d();
    } else if (mode_->handle(event)) {
        return true;
    } else if (is_press_of_key(event, SDLK_RETURN) && attempt_.is_over()) {
        mode_->end_choices().front().action();
    } else if (is_press_of_pause(event) || event.kind == Kind::focus_lost || event.kind == Kind::pad_lost ||
               (event.kind == Kind::pointer_up && event.point.y < level_room_.y)) {
        attempt_.is_over() ? show_result() : pause();
    } else if (event.kind == Kind::pointer_down && !event.is_touch && level_room_.contains(event.point)) {
        point_at(event.point);
    } else {
        return false;
    }
    return true;
}

}  // namespace granary
