#pragma once

#include "tests/support/player.hpp"

namespace granary {

/// A gamepad that is plugged in for as long as it lives.
class VirtualPad {
public:
    explicit VirtualPad(Player& player)
        : player_(player),
          index_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0)),
          stick_(SDL_JoystickOpen(index_)) {
        player_.app().advance({});
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        SDL_JoystickClose(stick_);
        SDL_JoystickDetachVirtual(index_);
    }

    void set(int button, bool down) {
        SDL_JoystickSetVirtualButton(stick_, button, down ? 1 : 0);
        player_.app().advance({});
    }
    void press(SDL_GameControllerButton button) {
        set(button, true);
        set(button, false);
    }
    void lean(Cell way) {
        SDL_JoystickSetVirtualAxis(stick_, SDL_CONTROLLER_AXIS_LEFTX, static_cast<Sint16>(way.x * 30'000));
        SDL_JoystickSetVirtualAxis(stick_, SDL_CONTROLLER_AXIS_LEFTY, static_cast<Sint16>(way.y * 30'000));
        player_.app().advance({});
    }

private:
    Player& player_;
    int index_;
    SDL_Joystick* stick_;
};

}  // namespace granary
