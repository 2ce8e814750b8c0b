#pragma once

#include <string>

#include "engine/media/input_events.hpp"

namespace engine {

/// One line being typed, with its caret, its selection and what an input method is composing.
class TextBuffer {
public:
    TextBuffer() = default;

    /// All selected, so that typing replaces it.
    explicit TextBuffer(std::string_view text);

    /// False for an event that a line of text has no use for.
    bool handle(const InputEvent& event);

    std::string text() const;
    std::string before_selection() const;
    std::string selection() const;
    std::string after_selection() const;
    bool caret_leads_selection() const { return caret_ < anchor_; }
    const std::string& composing() const { return composing_; }

private:
    bool handle_key(const InputEvent& event);
    bool handle_shortcut(const InputEvent& event);
    void move_caret(std::size_t to, bool selecting);
    void replace_selection(std::string_view text);
    std::size_t selection_start() const { return std::min(caret_, anchor_); }
    std::size_t selection_end() const { return std::max(caret_, anchor_); }

    std::u32string characters_;
    std::size_t caret_ = 0;
    std::size_t anchor_ = 0;
    std::string composing_;
};

}  // namespace engine
