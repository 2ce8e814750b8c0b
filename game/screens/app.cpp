#include "game/screens/app.hpp"

#include <SDL.h>
#include <fmt/format.h>

#include "engine/platform/clipboard.hpp"
#include "engine/ui/form_outline.hpp"
#include "game/files/share_code.hpp"
#include "game/screens/dialog.hpp"
#include "game/screens/packs/receiving.hpp"
#include "game/screens/packs/visiting.hpp"
#include "game/view/hud.hpp"
#include "game/view/metrics.hpp"

namespace granary {
namespace {

using Clock = std::chrono::steady_clock;

// Where jobs have no threads, they get what a frame leaves of its time.
constexpr Clock::duration kWorkInAFrame = std::chrono::milliseconds(11);
constexpr Clock::duration kLeastTurn = std::chrono::milliseconds(2);
constexpr Clock::duration kLongestTurn = std::chrono::milliseconds(8);
constexpr Clock::duration kTurnWhileWaiting = std::chrono::milliseconds(13);

GameScreen& as_game_screen(engine::Screen& screen) { return dynamic_cast<GameScreen&>(screen); }

void smooth(double& milliseconds, Clock::duration latest) {
    constexpr int frames_averaged = 10;
    milliseconds += (std::chrono::duration<double, std::milli>(latest).count() - milliseconds) / frames_averaged;
}

}  // namespace

App::App(const Resources& resources, Strings strings, const std::function<Path()>& player_folder, Seed seed,
         std::optional<Language> asked_language)
    : ready_images_(jobs_.start([folder = resources.ready_images()](const engine::Budget& /*budget*/) {
          return engine::ReadyImages::read(folder);
      })),
      window_("Granary", kUsualWindow.x, kUsualWindow.y, [&player_folder] { return player_folder() / "renderer.txt"; }),
      graphics_(window_.renderer(), resources.sprites(), resources.fonts()),
      game_(resources, std::move(strings), player_folder(), seed, jobs_, asked_language) {
    constexpr int icon_side = 64;
    SDL_SetWindowIcon(window_.handle(), graphics_.load_sprite("app-icon", icon_side, icon_side).surface());
    graphics_.ready = std::move(jobs_.wait_for(ready_images_));
    follow_settings();
}

void App::follow_settings() {
    constexpr double usual_percent = 100.0;
    const Settings& settings = *game_.settings;
    graphics_.comfort = {settings.text_size / usual_percent, settings.high_contrast, settings.reduced_motion};
    if (std::exchange(is_full_screen_, settings.full_screen) != settings.full_screen)
        window_.set_full_screen(is_full_screen_);
}

void App::follow_host() {
    if (std::exchange(arrivals_, engine::arrivals_of_assets()) != engine::arrivals_of_assets()) {
        graphics_.fonts().close_files();
        graphics_.forget_textures();
        game_.audio.retry_music();
    }
    if (const std::string link = engine::take_opened_link(); has_code(link))
        guarded([&] { visit_pack(game_, parse_pack(link, "link")); });
    const engine::Storage storage = engine::storage();
    if (std::exchange(storage_, storage) != storage && storage != engine::Storage::kept)
        game_.toasts.show(game_.strings(storage == engine::Storage::full ? "storage.full" : "storage.refused"));
}

engine::Outline App::outline() {
    engine::Outline outline;
    for (const auto& screen : game_.screens.screens()) {
        outline.texts.clear();
        as_game_screen(*screen).describe(outline);
    }
    outline.facts.emplace_back("screen", as_game_screen(game_.screens.top()).name());
    outline.facts.emplace_back("language", game_.strings.language());
    outline.news = game_.toasts.texts();
    add_to_outline(outline, game_.screens.top().form(), canvas().scale() / window_.pixels_per_point());
    return outline;
}

Canvas App::canvas() { return {graphics_, layout_scale(Canvas(graphics_, 1).bounds(), window_.pixels_per_point())}; }

Canvas App::canvas_for_screens() {
    const Canvas fitted = canvas();
    game_.shape = shape_of(fitted);
    return fitted;
}

void App::run() {
    engine::run_main_loop([this] { return run_frame(); });
}

engine::NextFrame App::run_frame() {
    const auto start = Clock::now();
    const auto elapsed = start - std::exchange(last_frame_, start).value_or(start);
    smooth(frame_milliseconds_, elapsed);
    advance(elapsed);
    if (game_.screens.empty()) return engine::NextFrame::never;
    if (!window_.is_minimised()) draw();
    draw_wipe(elapsed);
    engine::offer_outline([this] { return outline(); });
    smooth(work_milliseconds_, Clock::now() - start);
    window_.present();
    const bool has_worked =
        jobs_.give_time(as_game_screen(game_.screens.top()).only_waits()
                            ? kTurnWhileWaiting
                            : std::clamp(kWorkInAFrame - (Clock::now() - start), kLeastTurn, kLongestTurn));
    const bool moves = game_.screens.top().is_animating() || !game_.toasts.empty() || shows_statistics_ ||
                       pads_.is_held() || wipe_.is_moving();
    if (is_working_ || has_worked || (moves && !window_.is_minimised())) return engine::NextFrame::at_once;
    last_frame_.reset();
    return engine::NextFrame::after_an_event;
}

/// Dialogs come and go without one.
void App::draw_wipe(std::chrono::nanoseconds elapsed) {
    const engine::Screen* backdrop = nullptr;
    for (const auto& screen : game_.screens.screens()) backdrop = screen->is_overlay() ? backdrop : screen.get();
    wipe_.advance(elapsed);
    const engine::Screen* const before = std::exchange(last_backdrop_, backdrop);
    if (before != nullptr && before != backdrop && !graphics_.comfort.reduced_motion) wipe_.start();
    wipe_.draw(canvas());
}

void App::read_events() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_RENDER_DEVICE_RESET) graphics_.forget_textures();
        if (const auto input = reader_.read(event, window_.pixels_per_point() / canvas().scale()))
            input->is_finger() ? handle_finger(*input) : guarded([&] { handle(*input); });
        for (const InputEvent& input : pads_.read(event)) guarded([&] { handle(input); });
    }
}

void App::advance(std::chrono::nanoseconds elapsed) {
    read_events();
    guarded([this] { game_.picker->deliver(); });
    follow_settings();
    follow_host();
    const int speed = game_.screens.empty() ? kFullSpeed : as_game_screen(game_.screens.top()).speed_percent();
    for (int ticks = clock_.advance(elapsed * speed / kFullSpeed); ticks > 0 && !game_.screens.empty(); --ticks) {
        guarded([this] { game_.screens.top().tick(); });
        if (const auto repeated = pads_.repeat()) guarded([&] { handle(*repeated); });
        game_.toasts.tick();
    }
    is_working_ = false;
    // NOLINTNEXTLINE(modernize-loop-convert): by index, since work may open a screen
    for (std::size_t depth = 0; depth < game_.screens.screens().size(); ++depth) {
        guarded([&] { is_working_ = as_game_screen(*game_.screens.screens()[depth]).work() || is_working_; });
    }
    for (const std::vector<Message>& notices : {game_.progress.take_notices(), game_.settings.take_notices()}) {
        for (const Message& notice : notices) game_.toasts.show(printable(game_.strings.say(notice)));
    }
    game_.screens.tidy();
    window_.keep_screen_on(!game_.screens.empty() && as_game_screen(game_.screens.top()).keeps_screen_on());
}

void App::guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        game_.audio.play("refuse");
        tell(game_, {"dialog.problem"}, game_.strings.explain(failure));
    } catch (const engine::SdlError& error) {
        tell(game_, {"dialog.problem"}, error.what());
    } catch (const engine::ClipboardRefused&) {
        tell(game_, {"dialog.problem"}, game_.strings("dialog.no-clipboard"));
    } catch (const std::bad_alloc&) {
        tell(game_, {"dialog.problem"}, game_.strings("dialog.no-memory"));
    }
}

/// A screen may take a new finger for itself. Any other makes gestures.
void App::handle_finger(const InputEvent& event) {
    if (game_.screens.empty()) return;
    const bool is_new = event.kind == InputEvent::Kind::finger_down;
    if (is_new) follow_device(event);
    if (game_.screens.handle(canvas_for_screens(), event) && is_new) return;
    for (const InputEvent& gesture : gestures_.read(event)) guarded([&] { handle(gesture); });
}

void App::follow_device(const InputEvent& press) {
    game_.uses_pad = engine::is_on_pad(press.position);
    game_.uses_touch = press.is_touch;
}

void App::handle(const InputEvent& event) {
    if (game_.screens.empty()) return;
    if (event.kind == InputEvent::Kind::key_down || event.kind == InputEvent::Kind::pointer_down ||
        event.kind == InputEvent::Kind::pad_lost)
        follow_device(event);
    const bool is_alt_enter = event.kind == InputEvent::Kind::key_down && event.key == SDLK_RETURN && event.alt;
    if (event.kind == InputEvent::Kind::quit) {
        quit();
    } else if (event.is_press(SDLK_F3)) {
        shows_statistics_ = !shows_statistics_;
    } else if (event.is_press(SDLK_F11) || (is_alt_enter && !event.repeat)) {
        game_.change_settings([](Settings& settings) { settings.full_screen = !settings.full_screen; });
    } else {
        const engine::Form& form = game_.screens.top().form();
        const std::string focus = form.focus_id();
        const bool is_command = event.kind == InputEvent::Kind::key_down && event.control && !event.repeat;
        if (is_command || event.kind == InputEvent::Kind::pointer_down) game_.toasts.hurry();
        if (!game_.screens.handle(canvas_for_screens(), event) && event.kind == InputEvent::Kind::drop)
            receive_file(game_, path_from(event.text));
        if (event.kind == InputEvent::Kind::key_down && form.focus_id() != focus) game_.audio.play("menu-move");
        follow_text_focus();
    }
}

void App::quit() {
    const auto& screens = game_.screens.screens();
    for (std::size_t depth = screens.size(); depth > 0; --depth) {
        if (!as_game_screen(*screens[depth - 1]).may_quit()) return;
    }
    game_.screens.close_all();
}

void App::follow_text_focus() {
    const Widget* const focused = game_.screens.empty() ? nullptr : game_.screens.top().form().focused();
    const bool is_field = focused != nullptr && focused->kind == Widget::Kind::field;
    window_.accept_text(is_field ? std::optional(canvas().pixels(focused->rect)) : std::nullopt);
}

void App::draw() {
    window_.begin_drawing();
    const Canvas frame = canvas_for_screens();
    game_.screens.draw(frame, clock_.blend());
    game_.toasts.draw(frame);
    if (shows_statistics_) draw_statistics(frame);
    graphics_.end_frame();
    follow_text_focus();
}

void App::draw_statistics(const Canvas& canvas) const {
    const std::string line = game_.strings("hud.statistics", {{"frame", fmt::format("{:.1f}", frame_milliseconds_)},
                                                              {"work", fmt::format("{:.1f}", work_milliseconds_)},
                                                              {"sprites", graphics_.sprites_last_frame()}});
    constexpr double width = 380;
    const Rect strip{canvas.bounds().w - width - kGap, hud_height(canvas) + kGap, width, kLeadHeight};
    canvas.rounded(strip, kRadiusSmall, palette::kHintGround);
    engine::draw_fitted(canvas, line, strip.inset(kGapSmall, 0), {kTextNote, palette::kCream});
}

}  // namespace granary
