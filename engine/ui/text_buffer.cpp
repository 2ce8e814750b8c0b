#include "engine/ui/text_buffer.hpp"

#include <utf8.h>

#include "engine/media/pads.hpp"
#include "engine/platform/clipboard.hpp"

namespace engine {
namespace {

constexpr std::size_t kMostCharacters = 1000;

std::u32string decoded(std::string_view text) { return utf8::utf8to32(utf8::replace_invalid(std::string(text))); }

}  // namespace

TextBuffer::TextBuffer(std::string_view text) : characters_(decoded(text)), caret_(characters_.size()) {}

std::string TextBuffer::text() const { return utf8::utf32to8(characters_); }
std::string TextBuffer::before_selection() const { return utf8::utf32to8(characters_.substr(0, selection_start())); }
std::string TextBuffer::after_selection() const { return utf8::utf32to8(characters_.substr(selection_end())); }
std::string TextBuffer::selection() const {
    return utf8::utf32to8(characters_.substr(selection_start(), selection_end() - selection_start()));
}

bool TextBuffer::handle(const InputEvent& event) {
    if (is_on_pad(event.position)) return false;
    switch (event.kind) {
        case InputEvent::Kind::text:
            composing_.clear();
            replace_selection(event.text);
            return true;
        case InputEvent::Kind::whole_text:
            *this = TextBuffer();
            replace_selection(event.text);
            return true;
        case InputEvent::Kind::composing: composing_ = event.text; return true;
        case InputEvent::Kind::key_down:
            // While an input method is composing, every key is its own.
            return !composing_.empty() || (event.control ? handle_shortcut(event) : handle_key(event));
        default: return false;
    }
}

bool TextBuffer::handle_key(const InputEvent& event) {
    const bool has_selection = caret_ != anchor_;
    const std::size_t previous = caret_ - std::min<std::size_t>(caret_, 1);
    const std::size_t next = std::min(caret_ + 1, characters_.size());
    switch (event.key) {
        case SDLK_LEFT:
            move_caret(has_selection && !event.shift ? selection_start() : previous, event.shift);
            return true;
        case SDLK_RIGHT: move_caret(has_selection && !event.shift ? selection_end() : next, event.shift); return true;
        case SDLK_HOME: move_caret(0, event.shift); return true;
        case SDLK_END: move_caret(characters_.size(), event.shift); return true;
        case SDLK_BACKSPACE:
        case SDLK_DELETE:
            if (!has_selection) caret_ = event.key == SDLK_BACKSPACE ? previous : next;
            replace_selection("");
            return true;
        default:
            // A key that types arrives again as text, and must not act as a shortcut meanwhile.
            return event.key >= SDLK_SPACE && (event.key & SDLK_SCANCODE_MASK) == 0;
    }
}

bool TextBuffer::handle_shortcut(const InputEvent& event) {
    switch (event.key) {
        case SDLK_a:
            anchor_ = 0;
            caret_ = characters_.size();
            return true;
        case SDLK_c:
        case SDLK_x:
            if (caret_ != anchor_) set_clipboard_text(selection());
            if (event.key == SDLK_x) replace_selection("");
            return true;
        case SDLK_v: replace_selection(clipboard_text()); return true;
        default: return false;
    }
}

void TextBuffer::move_caret(std::size_t to, bool selecting) {
    caret_ = to;
    if (!selecting) anchor_ = to;
}

void TextBuffer::replace_selection(std::string_view text) {
    const std::size_t start = selection_start();
    characters_.erase(start, selection_end() - start);
    std::u32string typed = decoded(text).substr(0, kMostCharacters - std::min(characters_.size(), kMostCharacters));
    std::replace_if(typed.begin(), typed.end(), [](char32_t c) { return c < U' '; }, U' ');
    characters_.insert(start, typed);
    move_caret(start + typed.size(), false);
}

}  // namespace engine
