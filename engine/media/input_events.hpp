#pragma once

#include <SDL_keycode.h>

#include <optional>
#include <string>

#include "engine/media/shapes.hpp"

union SDL_Event;

namespace engine {

/// One thing that the player did. Only the fields of its kind are set.
struct InputEvent {
    enum class Kind : std::uint8_t {
        key_down,
        key_up,
        text,
        composing,
        whole_text,  ///< the system has edited the field, and this is what it now holds
        pointer_down,
        pointer_up,
        pointer_move,
        wheel,
        drop,
        focus_lost,
        pad_lost,
        quit,
    };
    enum class Button : std::uint8_t { left, middle, right };

    Kind kind;
    SDL_Scancode position = SDL_SCANCODE_UNKNOWN;  ///< for movement
    SDL_Keycode key = SDLK_UNKNOWN;                ///< for shortcuts, which follow the letter
    bool repeat = false;
    bool control = false;
    bool shift = false;
    bool alt = false;
    Button button = Button::left;
    Point point{};   ///< the pointer, in a canvas's units
    Point scroll{};  ///< notches; y is positive away from the player
    std::string text{};

    /// That key going down or repeating, with neither Ctrl nor Alt.
    bool is_key(SDL_Keycode wanted) const { return kind == Kind::key_down && key == wanted && !control && !alt; }
    bool is_press(SDL_Keycode wanted) const { return is_key(wanted) && !repeat; }
    bool is_shortcut(SDL_Keycode wanted) const { return kind == Kind::key_down && key == wanted && control && !alt; }
    bool is_pointer() const { return kind >= Kind::pointer_down && kind <= Kind::wheel; }
};

/// Turns SDL's events into ours.
class InputReader {
public:
    /// Nothing for an event that no screen needs. Takes over any text that the event owns.
    std::optional<InputEvent> read(const SDL_Event& event, double units_per_window_point);

private:
    InputEvent read_key(const SDL_Event& event);

    Point pointer_;
    bool may_be_resting_ = true;
    unsigned modifiers_ = 0;
};

}  // namespace engine
