#pragma once

#include <chrono>

#include "engine/media/graphics.hpp"
#include "engine/media/input_events.hpp"
#include "engine/media/pads.hpp"
#include "engine/media/tick_clock.hpp"
#include "engine/media/window.hpp"
#include "engine/platform/main_loop.hpp"
#include "engine/platform/outline.hpp"
#include "engine/platform/system.hpp"
#include "engine/ui/gestures.hpp"
#include "game/level/rules.hpp"
#include "game/screens/game.hpp"
#include "game/view/palette.hpp"
#include "game/view/wipe.hpp"

namespace granary {

/// The window and its loop: events, then ticks, then a frame.
class App {
public:
    /// Throws engine::NoDisplay.
    App(const Resources& resources, Strings strings, const std::function<Path()>& player_folder, Seed seed,
        std::optional<Language> asked_language = {});

    Game& game() { return game_; }
    engine::Window& window() { return window_; }
    Canvas canvas();

    /// Until the last screen closes.
    void run();
    /// Events, the ticks that are due, and a picture.
    engine::NextFrame run_frame();
    /// Handles the waiting events, and runs the ticks that so much time is worth.
    void advance(std::chrono::nanoseconds elapsed);
    void draw();
    /// What the last frame showed, in words.
    engine::Outline outline();
    /// Whether a screen still has work under way, such as a search.
    bool is_working() const { return is_working_; }

private:
    /// Also tells the screens its shape.
    Canvas canvas_for_screens();
    void handle(const engine::InputEvent& event);
    void handle_finger(const engine::InputEvent& event);
    void follow_device(const engine::InputEvent& press);
    void read_events();
    void follow_settings();
    /// Assets that have arrived, and storage that has failed.
    void follow_host();
    void draw_wipe(std::chrono::nanoseconds elapsed);
    void quit();
    /// What the player can put right becomes a message, and the game goes on.
    void guarded(const std::function<void()>& action);
    void follow_text_focus();
    void draw_statistics(const Canvas& canvas) const;

    engine::Jobs jobs_;
    engine::Job<engine::ReadyImages> ready_images_;  // before the window, so that they are read while it opens
    engine::Window window_;
    engine::Graphics graphics_;
    engine::InputReader reader_;
    engine::Pads pads_;
    engine::Gestures gestures_;
    engine::TickClock clock_{rules::kTicksPerSecond};
    Game game_;
    Wipe wipe_;
    const engine::Screen* last_backdrop_ = nullptr;  // only to compare with
    bool is_full_screen_ = false;
    int arrivals_ = 0;
    engine::Storage storage_ = engine::Storage::kept;
    bool is_working_ = false;
    bool shows_statistics_ = false;
    std::optional<std::chrono::steady_clock::time_point> last_frame_;  // nothing after a wait, which takes no game time
    double work_milliseconds_ = 0;
    double frame_milliseconds_ = 0;
};

}  // namespace granary
