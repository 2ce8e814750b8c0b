#pragma once

#include "game/level/route.hpp"
#include "game/screens/app.hpp"
#include "game/screens/game_screen.hpp"
#include "game/world/world.hpp"

namespace granary {

/// The real game at its title screen, worked through SDL's event queue. Time passes only when a test says so.
/// It has a real window only where GRANARY_VIDEO_DRIVER names one of SDL's drivers.
class Player {
public:
    explicit Player(const Path& folder, const char* audio_driver = "none", const char* language = "en_GB.UTF-8");

    Game& game() { return app_.game(); }
    App& app() { return app_; }
    template <class Screen>
    bool sees() {
        return !game().screens.empty() && dynamic_cast<Screen*>(&game().screens.top()) != nullptr;
    }
    /// The topmost screen of that kind. Throws if there is none.
    template <class Screen>
    Screen& screen() {
        const auto& screens = game().screens.screens();
        for (auto at = screens.rbegin(); at != screens.rend(); ++at) {
            if (auto* const found = dynamic_cast<Screen*>(at->get())) return *found;
        }
        throw std::runtime_error("that screen is not open");
    }
    /// On the top screen. Throws if there is none with this id.
    const Widget& widget(const std::string& id);

    void hold(SDL_Keycode key, unsigned modifiers = 0);
    void release(SDL_Keycode key);
    void press(SDL_Keycode key, unsigned modifiers = 0);
    void type(const std::string& text);
    /// Points are in layout units.
    void point_at(Point point);
    void pointer_button(Point point, bool down, Uint8 button = SDL_BUTTON_LEFT);
    void click(const std::string& widget_id);
    /// `type` is SDL_FINGERDOWN, SDL_FINGERMOTION or SDL_FINGERUP.
    void finger(Uint32 type, Point point, SDL_FingerID id = 1);
    void tap(Point point);
    void tap(const std::string& widget_id) { tap(widget(widget_id).rect.centre()); }
    void drag_finger(Point from, Point to);
    void drop_file(const std::string& path);
    void send(SDL_Event event);
    void resize(int width, int height);

    /// From the title, past any story.
    void continue_campaign();
    /// Of the level in play.
    const World& world();
    /// With the usual keys.
    void play(const Recording& recording);
    /// The same, but in a puzzle a press for each move of the shortest win, since a held key pushes no sack.
    void play_proof(const Level& level);
    /// Plays the solver's win, and waits for the result.
    void win();

    void wait(int ticks);
    /// Until searches and other background work are done.
    void settle();

private:
    App app_;
    bool has_moved_pointer_ = false;
};

}  // namespace granary
