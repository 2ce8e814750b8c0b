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
        finger_down,
        finger_move,
        finger_up,
        pinch,  ///< two fingers move together or apart, about `point`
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
    std::int64_t finger = 0;
    bool is_touch = false;  ///< a finger, or the pointer that stands for one
    Point moved{};          ///< since the last event of a touch
    double spread = 1;      ///< how many times farther apart a pinch's fingers are than before

    /// That key going down or repeating, with neither Ctrl nor Alt.
    bool is_key(SDL_Keycode wanted) const { return kind == Kind::key_down && key == wanted && !control && !alt; }
    bool is_press(SDL_Keycode wanted) const { return is_key(wanted) && !repeat; }
    bool is_shortcut(SDL_Keycode wanted) const { return kind == Kind::key_down && key == wanted && control && !alt; }
    bool is_pointer() const { return (kind >= Kind::pointer_down && kind <= Kind::wheel) || kind == Kind::pinch; }
    bool is_finger() const { return kind >= Kind::finger_down && kind <= Kind::finger_up; }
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
