#pragma once

#include <map>
#include <utility>

#include "game/screens/game_screen.hpp"
#include "game/screens/play/swipe_steering.hpp"

namespace granary {

/// What fingers do in play: they swipe in a maze, and otherwise hold the buttons that it lays over the level.
class TouchControls {
public:
    struct Needs {
        bool pad = false;  ///< in place of swipes
        bool jump = false;
        bool fire = false;
        bool steps = false;  ///< each swipe is one press
    };

    /// Declares the buttons that are held, Rewind among them. `room` is what the screen's other buttons leave.
    void layout(GameScreen& screen, const Rect& room, const Rect& rewind, const Needs& needs);
    /// False for a new finger that is none of its business.
    bool handle(const InputEvent& event);
    /// Once a tick: a bit for each Control that is held, or was since the last tick.
    std::uint8_t sample(const World& world);
    /// Where a maze was tapped while the mouse stood, once.
    std::optional<Point> take_tap() { return std::exchange(tap_, std::nullopt); }
    /// As if the control were tapped.
    void press(Control control);
    void let_go();
    void draw(const Canvas& canvas) const;

private:
    enum class Role : std::uint8_t { swipe, pad, buttons, rewind };
    struct Finger {
        Role role;
        Point place;  // for a swipe, where its last stretch ended
        std::optional<Direction> swiped{};
    };

    Role role_at(Point point) const;
    void follow_swipe(Finger& finger, Point to);
    std::uint8_t held_by(const Finger& finger) const;
    std::uint8_t held() const;
    Rect arm_of(Direction direction) const;

    Needs needs_;
    Rect room_;
    Rect rewind_;
    Rect pad_;
    Rect jump_;
    Rect fire_;
    std::map<std::int64_t, Finger> fingers_;
    std::uint8_t pressed_ = 0;
    std::optional<Point> tap_;
    SwipeSteering swipes_;
};

}  // namespace granary
