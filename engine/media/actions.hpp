#pragma once

#include <deque>
#include <vector>

#include "engine/media/input_events.hpp"

namespace engine {

/// Which actions are held, tick by tick. It is built from events, so even a press shorter than a tick gets one.
class Actions {
public:
    using Bits = std::uint8_t;

    struct Binding {
        SDL_Scancode position;
        Bits action;
        bool down = false;
    };

    explicit Actions(std::vector<Binding> bindings) : bindings_(std::move(bindings)) {}

    void handle(const InputEvent& event);

    /// The actions for the next tick.
    Bits sample();

    bool is_bound(SDL_Scancode position) const;

private:
    std::vector<Binding> bindings_;
    std::deque<Bits> changes_;  // each state since the last sample
    Bits sampled_ = 0;
};

}  // namespace engine
