#include "engine/ui/form.hpp"

#include <cmath>
#include <limits>
#include <utility>

namespace engine {
namespace {

using Kind = InputEvent::Kind;

/// On a copy, since the action may declare the widgets anew.
void activate(const Widget& declared, int step) {
    const Widget widget = declared;  // NOLINT(performance-unnecessary-copy-initialization)
    if (!widget.enabled) return;
    if (widget.on_step) widget.on_step(step);
    if (widget.on_press) widget.on_press();
}

Point arrow_of(const InputEvent& event) {
    const auto sign = [&event](SDL_Keycode less, SDL_Keycode more) {
        return (event.is_key(more) ? 1.0 : 0.0) - (event.is_key(less) ? 1.0 : 0.0);
    };
    return {sign(SDLK_LEFT, SDLK_RIGHT), sign(SDLK_UP, SDLK_DOWN)};
}

}  // namespace

const Widget* Form::find(const std::string& id) const {
    const auto found = std::find_if(widgets_.begin(), widgets_.end(), [&id](const Widget& w) { return w.id == id; });
    return found == widgets_.end() ? nullptr : &*found;
}

void Form::focus(std::string id) {
    focus_ = std::move(id);
    typed_.reset();
}

TextBuffer Form::typed() const {
    const Widget* const field = focused();
    return typed_.value_or(TextBuffer(field == nullptr ? "" : field->text));
}

bool Form::handle(const InputEvent& event) {
    if (is_inert_) return false;
    if (event.is_pointer()) return handle_pointer(event);
    if (event.kind == Kind::key_down) {
        // A key that is still held from the screen before, such as a running mouse's arrow, is not meant for this one.
        has_seen_press_ = has_seen_press_ || !event.repeat;
        if (!has_seen_press_) return false;
        hover_.clear();
    }
    const Widget* const widget = focused();
    if (widget != nullptr && widget->kind == Widget::Kind::field && handle_typing(event, *widget)) return true;
    if (event.is_key(SDLK_TAB) || (widget == nullptr && is_menu_ && arrow_of(event) != Point{})) {
        focus_next(event.shift ? -1 : 1);
        return !widgets_.empty();
    }
    return widget != nullptr && handle_key(event, *widget);
}

bool Form::handle_typing(const InputEvent& event, const Widget& field) {
    TextBuffer buffer = typed();
    const std::string before = buffer.text();
    if (!buffer.handle(event)) return false;
    typed_ = buffer;
    if (buffer.text() != before) field.on_edit(buffer.text());
    return true;
}

bool Form::handle_key(const InputEvent& event, const Widget& widget) {
    const Point arrow = arrow_of(event);
    if (event.is_press(SDLK_RETURN) || event.is_press(SDLK_SPACE)) {
        activate(widget, 1);
    } else if (widget.kind == Widget::Kind::stepper && arrow.x != 0) {
        activate(widget, static_cast<int>(arrow.x));
    } else if (arrow != Point{}) {
        focus_towards(widget, arrow);
    } else {
        return false;
    }
    return true;
}

bool Form::handle_pointer(const InputEvent& event) {
    if (event.kind == Kind::pinch) pressed_.clear();
    if (event.is_touch && event.kind != Kind::pointer_down && event.kind != Kind::pointer_up)
        return false;  // it can't hover
    const auto under = std::find_if(widgets_.rbegin(), widgets_.rend(),
                                    [&event](const Widget& widget) { return widget.rect.contains(event.point); });
    hover_ = under == widgets_.rend() ? "" : under->id;
    const bool is_left = event.button == InputEvent::Button::left;
    const std::string was_pressed = event.kind == Kind::pointer_up && is_left ? std::exchange(pressed_, "") : "";
    if (event.kind == Kind::pointer_down && !is_menu_ && hover_ != focus_) focus("");
    if (hover_.empty()) return false;

    const bool is_field = under->kind == Widget::Kind::field;
    const bool is_typing = focused() != nullptr && focused()->kind == Widget::Kind::field;
    if (event.kind == Kind::pointer_move && is_menu_ && under->enabled && !is_field && !is_typing) focus(hover_);
    if (event.kind == Kind::pointer_down && is_left) {
        pressed_ = hover_;
        if (under->enabled && (is_field || is_menu_) && hover_ != focus_) focus(hover_);
        return true;
    }
    if (was_pressed != hover_) return false;
    if (!is_field) activate(*under, event.point.x < under->rect.x + (under->rect.w / 3) ? -1 : 1);
    return true;
}

void Form::focus_next(int step) {
    const std::ptrdiff_t count = std::ssize(widgets_);
    std::ptrdiff_t at = step > 0 ? -1 : 0;
    if (focused() != nullptr) at = focused() - widgets_.data();
    for (std::ptrdiff_t tried = 0; tried < count; ++tried) {
        at = (at + step + count) % count;
        if (const Widget& widget = widgets_[static_cast<std::size_t>(at)]; widget.enabled) {
            focus(widget.id);
            return;
        }
    }
}

/// The nearest widget that way. Past the end of a column, the focus goes round to its other end.
void Form::focus_towards(const Widget& from, Point direction) {
    constexpr double off_line_penalty = 1e4;
    constexpr double round_the_end = 1e9;
    const Widget* best = nullptr;
    double best_cost = std::numeric_limits<double>::max();
    for (const Widget& widget : widgets_) {
        const Point apart = widget.rect.centre() - from.rect.centre();
        const double ahead = (apart.x * direction.x) + (apart.y * direction.y);
        const double aside = std::abs((apart.x * direction.y) + (apart.y * direction.x));
        const double in_line = direction.x == 0 ? widget.rect.w + from.rect.w : widget.rect.h + from.rect.h;
        const bool is_off_line = aside >= in_line / 2;
        if (!widget.enabled || std::abs(ahead) < 1 || (direction.y == 0 && (ahead < 0 || is_off_line))) continue;
        const double cost =
            ahead + (aside / 4) + (is_off_line ? off_line_penalty : 0) + (ahead < 0 ? round_the_end : 0);
        if (cost < best_cost) {
            best = &widget;
            best_cost = cost;
        }
    }
    if (best != nullptr) focus(best->id);
}

}  // namespace engine
