#include "game/screens/play/touch_controls.hpp"

#include <cmath>
#include <utility>

#include "game/screens/controls.hpp"

namespace granary {
namespace {

constexpr double kPadArm = 62;

Direction across_of(Point way) { return way.x > 0 ? Direction::right : Direction::left; }
Direction along_of(Point way) { return way.y > 0 ? Direction::down : Direction::up; }

double length_of(Point way) { return std::hypot(way.x, way.y); }

void draw_touch_button(const Canvas& canvas, const Rect& rect, std::string_view sprite, bool is_held,
                       bool mirrored = false) {
    constexpr double resting_opacity = 0.45;
    constexpr double held_opacity = 0.85;
    constexpr double margin_share = 0.14;
    canvas.disc(rect.centre(), rect.w / 2,
                is_held ? palette::kWheat.faded(held_opacity) : palette::kCream.faded(resting_opacity));
    canvas.sprite(sprite, rect.inset(rect.w * margin_share), {}, mirrored);
}

}  // namespace

Rect TouchControls::arm_of(Direction direction) const {
    const Cell out = engine::offset(direction);
    return pad_.centred(kPadArm, kPadArm).moved({out.x * kPadArm, out.y * kPadArm});
}

void TouchControls::layout(GameScreen& screen, const Rect& room, const Rect& rewind, const Needs& needs) {
    constexpr double pad_side = 3 * kPadArm;
    constexpr double jump_side = 116;
    constexpr double fire_side = 84;
    needs_ = needs;
    room_ = room;
    rewind_ = rewind;
    Rect strip = room.inset(kGap).cut_bottom(pad_side);
    pad_ = strip.cut_left(pad_side);
    jump_ = strip.cut_right(jump_side, kGapSmall).cut_bottom(jump_side);
    fire_ = strip.cut_right(fire_side).cut_bottom(fire_side);
    const auto add = [&screen](Control control, const Rect& rect, Look look, const char* icon = "") -> Widget& {
        return screen.form().add({.id = keyword(control),
                                  .rect = rect,
                                  .text = screen.say("control." + keyword(control)),
                                  .icon = icon,
                                  .look = look});
    };
    add(Control::rewind, rewind, kIconButton, needs.steps ? "icon-undo" : "icon-rewind").selected =
        (held() & bit_of(Control::rewind)) != 0;
    for (const Direction direction : kDirections) {
        if (needs.pad) add(static_cast<Control>(direction), arm_of(direction), kOwnDrawing);
    }
    if (needs.jump) add(Control::jump, jump_, kOwnDrawing);
    if (needs.fire) add(Control::fire, fire_, kOwnDrawing);
}

/// Each half of the screen belongs to its buttons, so that a thumb needn't look for them.
TouchControls::Role TouchControls::role_at(Point point) const {
    if (rewind_.contains(point)) return Role::rewind;
    if (!needs_.pad) return Role::swipe;
    return point.x < room_.centre().x ? Role::pad : Role::buttons;
}

void TouchControls::follow_swipe(Finger& finger, Point to) {
    constexpr double least_swipe = 22;
    const Point way = to - finger.place;
    if (length_of(way) < least_swipe) return;
    finger.place = to;
    const Direction direction = std::abs(way.x) > std::abs(way.y) ? across_of(way) : along_of(way);
    if (std::exchange(finger.swiped, direction) == direction) return;
    needs_.steps ? press(static_cast<Control>(direction)) : swipes_.swipe(direction);
}

bool TouchControls::handle(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::finger_down) {
        if (!room_.contains(event.point) && !rewind_.contains(event.point)) return false;
        fingers_.insert_or_assign(event.finger, Finger{role_at(event.point), event.point});
    }
    const auto found = fingers_.find(event.finger);
    if (found == fingers_.end()) return false;
    Finger& finger = found->second;
    if (finger.role == Role::swipe) {
        follow_swipe(finger, event.point);
    } else {
        finger.place = event.point;
    }
    if (event.kind == InputEvent::Kind::finger_down) pressed_ |= held_by(finger);
    if (event.kind != InputEvent::Kind::finger_up) return true;
    if (finger.role == Role::swipe && !finger.swiped && !swipes_.is_running()) tap_ = finger.place;
    if (finger.role == Role::swipe) finger.swiped ? swipes_.lift() : swipes_.stop();
    fingers_.erase(found);
    return true;
}

std::uint8_t TouchControls::held_by(const Finger& finger) const {
    constexpr double dead_zone = 14;
    constexpr double widest_run = 2;  // up to this slope a thumb runs; from a slope of 1 it also climbs or ducks
    if (finger.role == Role::swipe) return 0;
    if (finger.role == Role::rewind) return bit_of(Control::rewind);
    if (finger.role == Role::buttons) {
        if (!needs_.jump) return bit_of(Control::up);
        const bool is_nearer_fire = length_of(finger.place - fire_.centre()) < length_of(finger.place - jump_.centre());
        return bit_of(needs_.fire && is_nearer_fire ? Control::fire : Control::jump);
    }
    const Point way = finger.place - pad_.centre();
    if (length_of(way) < dead_zone) return 0;
    return static_cast<std::uint8_t>(
        (std::abs(way.y) < widest_run * std::abs(way.x) ? Input::key_of(across_of(way)) : 0) |
        (std::abs(way.y) > std::abs(way.x) ? Input::key_of(along_of(way)) : 0));
}

std::uint8_t TouchControls::held() const {
    std::uint8_t bits = 0;
    for (const auto& [id, finger] : fingers_) bits |= held_by(finger);
    return bits;
}

std::uint8_t TouchControls::sample(const World& world) {
    const auto bits = static_cast<std::uint8_t>(held() | std::exchange(pressed_, 0));
    if (bits != 0 || needs_.pad) swipes_.stop();
    return bits | swipes_.translate(world).keys;
}

void TouchControls::press(Control control) { pressed_ |= bit_of(control); }

void TouchControls::let_go() {
    fingers_.clear();
    pressed_ = 0;
    swipes_.stop();
}

void TouchControls::draw(const Canvas& canvas) const {
    constexpr std::array arrows{"icon-back", "icon-down", "icon-back", "icon-up"};  // by Direction
    const auto is_held = [bits = held()](Control control) { return (bits & bit_of(control)) != 0; };
    for (const Direction direction : kDirections) {
        if (needs_.pad)
            draw_touch_button(canvas, arm_of(direction), arrows[static_cast<std::size_t>(direction)],
                              is_held(static_cast<Control>(direction)), direction == Direction::right);
    }
    if (needs_.jump) draw_touch_button(canvas, jump_, "mouse-side-jump", is_held(Control::jump));
    if (needs_.fire) draw_touch_button(canvas, fire_, info(Tile::fire_flower).sprite, is_held(Control::fire));
}

}  // namespace granary
