#include "engine/media/input_events.hpp"

#include "engine/platform/sdl.hpp"

namespace engine {

using Kind = InputEvent::Kind;

InputEvent InputReader::read_key(const SDL_Event& event) {
    const SDL_Keysym key = event.key.keysym;
    modifiers_ = key.mod;
    InputEvent read{event.type == SDL_KEYDOWN ? Kind::key_down : Kind::key_up, key.scancode, key.sym,
                    event.key.repeat != 0};
    if (key.sym == SDLK_KP_ENTER) read.key = SDLK_RETURN;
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
        case SDL_DROPFILE: read = {.kind = Kind::drop, .text = Owned<char>(event.drop.file).get()}; break;
        case SDL_DROPTEXT: SDL_free(event.drop.file); return std::nullopt;
        case SDL_MOUSEMOTION:
            read.kind = Kind::pointer_move;
            pointer_ = {1.0 * event.motion.x, 1.0 * event.motion.y};
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button > SDL_BUTTON_RIGHT) return std::nullopt;
            read.kind = event.type == SDL_MOUSEBUTTONDOWN ? Kind::pointer_down : Kind::pointer_up;
            read.button = static_cast<InputEvent::Button>(event.button.button - SDL_BUTTON_LEFT);
            pointer_ = {1.0 * event.button.x, 1.0 * event.button.y};
            break;
        case SDL_MOUSEWHEEL: read = {.kind = Kind::wheel, .scroll = {1.0 * event.wheel.x, 1.0 * event.wheel.y}}; break;
        case SDL_WINDOWEVENT:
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
