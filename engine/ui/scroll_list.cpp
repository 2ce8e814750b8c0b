#include "engine/ui/scroll_list.hpp"

#include <cmath>
#include <utility>

namespace engine {

std::optional<std::size_t> ScrollList::focused_row(const Form& form) {
    if (!form.focus_id().starts_with("row-")) return std::nullopt;
    return std::stoul(form.focus_id().substr(4));
}

void ScrollList::layout(Form& form, Rect room, double row_height, std::size_t count,
                        const std::function<void(std::size_t, Widget&)>& describe) {
    bar_ = room.cut_right(8, 6);
    room_ = room;
    row_height_ = row_height;
    count_ = count;
    shown_ = std::max<std::size_t>(3, static_cast<std::size_t>(room.h / row_height));
    const auto focused = focused_row(form);
    if (std::exchange(followed_, focused) != focused && focused && form.hover_id() != form.focus_id())
        wanted_ = focused;
    if (const auto row = std::exchange(wanted_, std::nullopt)) {
        // Its neighbours show too, so that the arrows have somewhere to go.
        first_ = std::clamp(first_, *row + 2 - std::min(*row + 2, shown_), *row - std::min<std::size_t>(*row, 1));
    }
    first_ = std::min(first_, count - std::min(count, shown_));
    for (std::size_t row = first_; row < std::min(count, first_ + shown_); ++row) {
        describe(row, form.add({.id = id_of(row), .rect = room.cut_top(row_height - 4, 4)}));
    }
}

bool ScrollList::follow_finger(Form& form, const InputEvent& event) {
    if (!room_.contains(event.point)) return false;
    dragged_ -= event.moved.y;
    const auto rows = static_cast<std::ptrdiff_t>(std::lround(dragged_ / row_height_));
    if (rows == 0) return true;
    dragged_ -= static_cast<double>(rows) * row_height_;
    first_ = static_cast<std::size_t>(std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(first_) + rows));
    form.drop_press();
    return true;
}

bool ScrollList::handle(Form& form, const InputEvent& event) {
    if (event.kind == InputEvent::Kind::finger_down) dragged_ = 0;
    if (event.is_touch && event.kind == InputEvent::Kind::pointer_move) return follow_finger(form, event);
    const bool is_page = event.is_key(SDLK_PAGEUP) || event.is_key(SDLK_PAGEDOWN);
    if (count_ == 0 || (!is_page && event.scroll.y == 0)) return false;
    const std::size_t rows = is_page ? shown_ - 1 : 2;
    const auto moved = [&](std::size_t row) {
        return event.key == SDLK_PAGEUP || event.scroll.y > 0 ? row - std::min(row, rows)
                                                              : std::min(row + rows, count_ - 1);
    };
    if (is_page) form.focus(id_of(moved(focused_row(form).value_or(first_))));
    first_ = moved(first_);
    return true;
}

std::optional<Rect> ScrollList::thumb() const {
    if (count_ <= shown_) return std::nullopt;
    const double height = std::max(24.0, bar_.h * static_cast<double>(shown_) / static_cast<double>(count_));
    const double share = static_cast<double>(first_) / static_cast<double>(count_ - shown_);
    return Rect{bar_.x, bar_.y + ((bar_.h - height) * share), bar_.w, height};
}

}  // namespace engine
