#include "engine/media/pads.hpp"

#include <charconv>
#include <string_view>

namespace engine {
namespace {

constexpr std::string_view kNumberedKey = "Key ";

using Kind = InputEvent::Kind;

struct Button {
    const char* name;
    SDL_Keycode key = SDLK_UNKNOWN;
};

/// In SDL's order, and then the triggers.
constexpr auto kButtons = std::to_array<Button>({{"A", SDLK_RETURN},
                                                 {"B", SDLK_ESCAPE},
                                                 {"X", SDLK_SPACE},
                                                 {"Y", SDLK_TAB},
                                                 {"Back"},
                                                 {"Guide"},
                                                 {"Start", SDLK_ESCAPE},
                                                 {"LS"},
                                                 {"RS"},
                                                 {"LB", SDLK_PAGEUP},
                                                 {"RB", SDLK_PAGEDOWN},
                                                 {"Up", SDLK_UP},
                                                 {"Down", SDLK_DOWN},
                                                 {"Left", SDLK_LEFT},
                                                 {"Right", SDLK_RIGHT},
                                                 {"LT"},
                                                 {"RT"}});
constexpr int kLeftTrigger = 15;
constexpr int kFirstPosition = 400;

const Button& button_at(int number) { return kButtons[static_cast<std::size_t>(number)]; }

SDL_Scancode position_of(int button) { return static_cast<SDL_Scancode>(kFirstPosition + button); }

}  // namespace

InputEvent Pads::change(int button, bool down) {
    if (down || held_ == button) held_ = down ? std::optional(button) : std::nullopt;
    if (down) ticks_held_ = 0;
    return {down ? Kind::key_down : Kind::key_up, position_of(button), button_at(button).key};
}

/// It lets go nearer the middle than it takes hold, so that a shaky stick doesn't chatter.
void Pads::lean(std::vector<InputEvent>& events, int button, int amount) {
    bool& is_leaning = leaning_[static_cast<std::size_t>(button)];
    if ((amount > (is_leaning ? 12'000 : 17'000)) == is_leaning) return;
    is_leaning = !is_leaning;
    events.insert(is_leaning ? events.end() : events.begin(), change(button, is_leaning));
}

std::vector<InputEvent> Pads::read(const SDL_Event& event) {
    std::vector<InputEvent> events;
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        if (SDL_GameController* const pad = SDL_GameControllerOpen(event.cdevice.which))
            open_.emplace_back(pad, &SDL_GameControllerClose);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        std::erase_if(open_, [](const auto& pad) { return SDL_GameControllerGetAttached(pad.get()) == SDL_FALSE; });
        leaning_ = {};
        held_.reset();
        events.push_back({Kind::pad_lost});
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        if (event.cbutton.button < kLeftTrigger)
            events.push_back(change(event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN));
    } else if (event.type == SDL_CONTROLLERAXISMOTION) {
        const int axis = event.caxis.axis;
        if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_LEFTY) {
            const int less =
                axis == SDL_CONTROLLER_AXIS_LEFTX ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_UP;
            lean(events, less, -event.caxis.value);
            lean(events, less + 1, event.caxis.value);
        } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
            lean(events, kLeftTrigger + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT, event.caxis.value);
        }
    }
    return events;
}

std::optional<InputEvent> Pads::repeat() {
    constexpr int first_after = 24;
    constexpr int then_every = 6;
    if (!held_ || ++ticks_held_ < first_after || ticks_held_ % then_every != 0) return std::nullopt;
    return InputEvent{Kind::key_down, position_of(*held_), button_at(*held_).key, true};
}

bool is_on_pad(SDL_Scancode position) {
    return position >= kFirstPosition && position < kFirstPosition + std::ssize(kButtons);
}

std::string position_name(SDL_Scancode position) {
    if (is_on_pad(position)) return "Pad " + position_label(position);
    // SDL has no name for some keys, such as the one left of Z on ISO keyboards.
    const std::string name = SDL_GetScancodeName(position);
    const bool is_named = position == SDL_SCANCODE_UNKNOWN || SDL_GetScancodeFromName(name.c_str()) == position;
    return is_named ? name : std::string(kNumberedKey) + std::to_string(position);
}

SDL_Scancode position_named(const std::string& name) {
    for (int button = 0; button < std::ssize(kButtons); ++button) {
        if (SDL_strcasecmp(name.c_str(), position_name(position_of(button)).c_str()) == 0) return position_of(button);
    }
    if (int number = 0; name.starts_with(kNumberedKey)) {
        std::from_chars(name.data() + kNumberedKey.size(), name.data() + name.size(), number);
        return number > 0 && number < SDL_NUM_SCANCODES ? static_cast<SDL_Scancode>(number) : SDL_SCANCODE_UNKNOWN;
    }
    return SDL_GetScancodeFromName(name.c_str());
}

std::string position_label(SDL_Scancode position) {
    if (is_on_pad(position)) return button_at(position - kFirstPosition).name;
    const std::string label = SDL_GetKeyName(SDL_GetKeyFromScancode(position));
    return label.empty() ? position_name(position) : label;
}

}  // namespace engine
