#include "engine/ui/gestures.hpp"

#include <cmath>
#include <utility>

namespace engine {
namespace {

InputEvent touch_event(InputEvent::Kind kind, Point point, Point moved = {}) {
    return {.kind = kind, .point = point, .is_touch = true, .moved = moved};
}

double distance_between(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

}  // namespace

std::vector<InputEvent> Gestures::read(const InputEvent& event) {
    using enum InputEvent::Kind;
    if (event.kind == finger_down) {
        std::erase_if(fingers_, [&event](const Finger& finger) { return finger.id == event.finger; });
        fingers_.push_back({event.finger, event.point});
        state_ = fingers_.size() == 1 ? State::resting : State::pinching;
        return state_ == State::pinching ? std::vector{touch_event(pinch, event.point)} : std::vector<InputEvent>{};
    }
    const auto finger = std::find_if(fingers_.begin(), fingers_.end(),
                                     [&event](const Finger& each) { return each.id == event.finger; });
    if (finger == fingers_.end()) return {};
    if (event.kind == finger_move) return move(*finger, event.point);

    const Point place = finger->place;
    fingers_.erase(finger);
    if (state_ == State::resting) return {touch_event(pointer_down, place), touch_event(pointer_up, place)};
    if (state_ == State::dragging) return {touch_event(pointer_up, place)};
    return {};
}

std::vector<InputEvent> Gestures::move(Finger& finger, Point to) {
    using enum InputEvent::Kind;
    constexpr double wobble = 10;  // of a finger that means to stay
    if (state_ == State::resting && distance_between(finger.place, to) < wobble) return {};
    const Point from = std::exchange(finger.place, to);
    if (state_ == State::dragging) return {touch_event(pointer_move, to, to - from)};
    if (state_ == State::resting) {
        state_ = State::dragging;
        return {touch_event(pointer_down, from), touch_event(pointer_move, to, to - from)};
    }
    if (fingers_.size() != 2) return {};
    const Point other = fingers_[&finger == fingers_.data() ? 1 : 0].place;
    InputEvent pinched = touch_event(pinch, (to + other) * 0.5, (to - from) * 0.5);
    pinched.spread = std::max(wobble, distance_between(to, other)) / std::max(wobble, distance_between(from, other));
    return {pinched};
}

}  // namespace engine
