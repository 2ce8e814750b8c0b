#include "engine/media/input_events.hpp"

#include <array>
#include <utility>

#include "engine/platform/display.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {

using Kind = InputEvent::Kind;

namespace {

/// The numpad's digits are what is printed beside them, unless they are being typed.
SDL_Keycode meaning_of(const SDL_Keysym& key) {
    constexpr std::array<SDL_Keycode, 11> beside_digits{SDLK_END,    SDLK_DOWN,   SDLK_PAGEDOWN, SDLK_LEFT,
                                                        SDLK_KP_5,   SDLK_RIGHT,  SDLK_HOME,     SDLK_UP,
                                                        SDLK_PAGEUP, SDLK_INSERT, SDLK_DELETE};
    const bool types_digits = (key.mod & KMOD_NUM) != 0 && SDL_IsTextInputActive() == SDL_TRUE;
    if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_PERIOD && !types_digits)
        return beside_digits[static_cast<std::size_t>(key.scancode - SDL_SCANCODE_KP_1)];
    if (key.sym == SDLK_KP_ENTER) return SDLK_RETURN;
    if (key.sym == SDLK_KP_PLUS) return SDLK_PLUS;
    if (key.sym == SDLK_KP_MINUS) return SDLK_MINUS;
    // SDL names the top row of a French keyboard by its digits, which leaves it no minus.
    if (key.scancode == SDL_SCANCODE_6 && (key.mod & KMOD_SHIFT) == 0 &&
        SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == SDLK_a && SDL_GetScancodeFromKey(SDLK_MINUS) == SDL_SCANCODE_UNKNOWN)
        return SDLK_MINUS;
    return key.sym;
}

/// After these the system reports where the pointer is, though nobody has moved it.
bool brings_window_under_pointer(Uint8 change) {
    return change == SDL_WINDOWEVENT_ENTER || change == SDL_WINDOWEVENT_SHOWN || change == SDL_WINDOWEVENT_RESTORED ||
           change == SDL_WINDOWEVENT_MOVED || change == SDL_WINDOWEVENT_SIZE_CHANGED;
}

/// Nothing for a touchpad, which works the pointer.
std::optional<InputEvent> read_finger(const SDL_TouchFingerEvent& touch, double units_per_window_point) {
    SDL_Window* const window = SDL_GetWindowFromID(touch.windowID);
    if (window == nullptr || SDL_GetTouchDeviceType(touch.touchId) > SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
    SDL_Point size{};
    SDL_GetWindowSize(window, &size.x, &size.y);
    const Kind kind = touch.type == SDL_FINGERDOWN ? Kind::finger_down
                      : touch.type == SDL_FINGERUP ? Kind::finger_up
                                                   : Kind::finger_move;
    return InputEvent{.kind = kind,
                      .point = Point{1.0 * touch.x * size.x, 1.0 * touch.y * size.y} * units_per_window_point,
                      .finger = touch.fingerId,
                      .is_touch = true};
}

}  // namespace

InputEvent InputReader::read_key(const SDL_Event& event) {
    const SDL_Keysym key = event.key.keysym;
    modifiers_ = key.mod;
    InputEvent read{event.type == SDL_KEYDOWN ? Kind::key_down : Kind::key_up, key.scancode, meaning_of(key),
                    event.key.repeat != 0};
    // A layout with no Latin letters, such as a Russian one, gets its shortcuts by position.
    const bool is_foreign_letter = key.sym > 0x24F && (key.sym & SDLK_SCANCODE_MASK) == 0;
    if (is_foreign_letter && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        read.key = SDLK_a + static_cast<int>(key.scancode - SDL_SCANCODE_A);
    }
    return read;
}

std::optional<InputEvent> InputReader::read(const SDL_Event& event, double units_per_window_point) {
    InputEvent read{Kind::quit};
    switch (event.type) {
        case SDL_QUIT: break;
        case SDL_KEYDOWN:
        case SDL_KEYUP: read = read_key(event); break;
        case SDL_TEXTINPUT: read = {.kind = Kind::text, .text = event.text.text}; break;
        case SDL_TEXTEDITING: read = {.kind = Kind::composing, .text = event.edit.text}; break;
        case SDL_TEXTEDITING_EXT:
            read = {.kind = Kind::composing, .text = Owned<char>(event.editExt.text).get()};
            break;
        case kFieldEdited:
            read = {.kind = Kind::whole_text, .text = Owned<char>(static_cast<char*>(event.user.data1)).get()};
            break;
        case SDL_DROPFILE: read = {.kind = Kind::drop, .text = Owned<char>(event.drop.file).get()}; break;
        case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
        case SDL_MOUSEMOTION: {
            const Point before = std::exchange(pointer_, {1.0 * event.motion.x, 1.0 * event.motion.y});
            if (std::exchange(may_be_resting_, false) || (before.x == pointer_.x && before.y == pointer_.y))
                return std::nullopt;
            read.kind = Kind::pointer_move;
            break;
        }
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button > SDL_BUTTON_RIGHT) return std::nullopt;
            read.kind = event.type == SDL_MOUSEBUTTONDOWN ? Kind::pointer_down : Kind::pointer_up;
            read.button = static_cast<InputEvent::Button>(event.button.button - SDL_BUTTON_LEFT);
            pointer_ = {1.0 * event.button.x, 1.0 * event.button.y};
            break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP: return read_finger(event.tfinger, units_per_window_point);
        case SDL_MOUSEWHEEL: read = {.kind = Kind::wheel, .scroll = {1.0 * event.wheel.x, 1.0 * event.wheel.y}}; break;
        case SDL_WINDOWEVENT:
            may_be_resting_ = may_be_resting_ || brings_window_under_pointer(event.window.event);
            if (event.window.event != SDL_WINDOWEVENT_FOCUS_LOST) return std::nullopt;
            read.kind = Kind::focus_lost;
            modifiers_ = 0;
            break;
        default: return std::nullopt;
    }
    read.point = pointer_ * units_per_window_point;
    read.control = (modifiers_ & (KMOD_CTRL | KMOD_GUI)) != 0;
    read.shift = (modifiers_ & KMOD_SHIFT) != 0;
    read.alt = (modifiers_ & KMOD_ALT) != 0;
    return read;
}

}  // namespace engine
