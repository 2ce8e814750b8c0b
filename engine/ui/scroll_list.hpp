#pragma once

#include "engine/ui/form.hpp"

namespace engine {

/// A column of widgets, of which only those in view are declared. It follows the keyboard's focus.
class ScrollList {
public:
    /// `describe` fills in each row, which comes with its id and its place.
    void layout(Form& form, Rect room, double row_height, std::size_t count,
                const std::function<void(std::size_t, Widget&)>& describe);
    /// The wheel, a dragging finger, Page Up and Page Down.
    bool handle(Form& form, const InputEvent& event);

    static std::string id_of(std::size_t row) { return "row-" + std::to_string(row); }
    static std::optional<std::size_t> focused_row(const Form& form);
    /// Scrolls to it at the next layout.
    void reveal(std::size_t row) { wanted_ = row; }
    /// The part of the scroll bar that stands for the rows in view; nothing if all are.
    std::optional<Rect> thumb() const;

private:
    bool follow_finger(Form& form, const InputEvent& event);

    Rect room_;
    Rect bar_;
    double row_height_ = 1;
    double dragged_ = 0;  // and not yet scrolled
    std::size_t count_ = 0;
    std::size_t shown_ = 1;
    std::size_t first_ = 0;
    std::optional<std::size_t> wanted_;
    std::optional<std::size_t> followed_;
};

}  // namespace engine
