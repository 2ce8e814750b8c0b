#pragma once

#include <vector>

#include "engine/media/input_events.hpp"

namespace engine {

/// Turns one finger into the pointer, and two into a pinch. The pointer goes down only once the finger lifts or
/// moves, so that the first finger of a pinch presses nothing.
class Gestures {
public:
    std::vector<InputEvent> read(const InputEvent& event);

private:
    struct Finger {
        std::int64_t id;
        Point place;
    };
    enum class State : std::uint8_t { resting, dragging, pinching };

    std::vector<InputEvent> move(Finger& finger, Point to);

    std::vector<Finger> fingers_;
    State state_ = State::resting;
};

}  // namespace engine
