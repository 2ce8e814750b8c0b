#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/media/canvas.hpp"
#include "engine/ui/text_buffer.hpp"

namespace engine {

/// What a control is and does. How it looks is up to the game.
struct Widget {
    enum class Kind : std::uint8_t { button, stepper, field };

    std::string id;  ///< unique in its form, and the same from frame to frame
    Rect rect;
    std::string text{};  ///< a button's label; a stepper's or a field's value
    std::string icon{};
    std::string note{};  ///< a button's key, or what an empty field stands for
    Kind kind = Kind::button;
    std::uint8_t look = 0;
    bool enabled = true;
    bool selected = false;
    std::function<void()> on_press{};  ///< for a field: Enter
    std::function<void(int)> on_step{};
    std::function<void(const std::string&)> on_edit{};
};

/// Words that take no events.
struct Caption {
    enum class Fit : std::uint8_t {
        line,
        wrapped,
        alike,  ///< one line, in the same size as the form's others of this kind
    };

    std::string text;
    Rect rect;
    TextStyle style;
    Fit fit = Fit::line;
};

/// A screen's widgets and captions, and which has the focus. The widgets are declared anew before every event and
/// frame.
class Form {
public:
    void clear() {
        widgets_.clear();
        captions_.clear();
    }
    void add_caption(Caption caption) { captions_.push_back(std::move(caption)); }
    const std::vector<Caption>& captions() const { return captions_; }
    Widget& add(Widget widget) { return widgets_.emplace_back(std::move(widget)); }
    const std::vector<Widget>& widgets() const { return widgets_; }
    const Widget* find(const std::string& id) const;

    /// Runs the widget's action. False for an event that was for no widget.
    bool handle(const InputEvent& event);

    /// An empty id leaves the keyboard to the screen.
    void focus(std::string id);
    /// The press that is under way turned out to be a drag.
    void drop_press() {
        pressed_.clear();
        focus("");
    }
    const std::string& focus_id() const { return focus_; }
    const std::string& hover_id() const { return hover_; }
    const Widget* focused() const { return find(focus_); }

    /// In a menu the focus follows the pointer. In a tool a click leaves the keyboard where it was needed.
    void set_menu(bool is_menu) { is_menu_ = is_menu; }

    /// While a screen follows a drag of its own, the widgets take no events.
    void set_inert(bool is_inert) { is_inert_ = is_inert; }
    /// The focused field's text as it is being typed.
    TextBuffer typed() const;

private:
    bool handle_pointer(const InputEvent& event);
    bool handle_key(const InputEvent& event, const Widget& widget);
    bool handle_typing(const InputEvent& event, const Widget& field);
    void focus_next(int step);
    void focus_towards(const Widget& from, Point direction);

    std::vector<Widget> widgets_;
    std::vector<Caption> captions_;
    std::string focus_;
    std::string hover_;
    std::string pressed_;
    std::optional<TextBuffer> typed_;
    bool is_menu_ = true;
    bool is_inert_ = false;
    bool has_seen_press_ = false;
};

}  // namespace engine
