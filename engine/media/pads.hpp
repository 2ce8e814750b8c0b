#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/media/input_events.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {

/// Keeps every plugged-in gamepad open, and reports its buttons as keys: at positions that no keyboard has, and with
/// the key codes that work a menu. The left stick counts as the D-pad.
class Pads {
public:
    /// Nothing for an event that is not a pad's.
    std::vector<InputEvent> read(const SDL_Event& event);
    /// Once a tick: a held button repeats, as a key does.
    std::optional<InputEvent> repeat();
    bool is_held() const { return held_.has_value(); }

private:
    InputEvent change(int button, bool down);
    void lean(std::vector<InputEvent>& events, int button, int amount);

    Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
    std::vector<std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>> open_;
    std::array<bool, 17> leaning_{};
    std::optional<int> held_;
    int ticks_held_ = 0;
};

bool is_on_pad(SDL_Scancode position);

/// Names that are the same on every layout, such as "W" and "Pad A".
std::string position_name(SDL_Scancode position);
SDL_Scancode position_named(const std::string& name);

/// What is printed on that key or button.
std::string position_label(SDL_Scancode position);

}  // namespace engine
