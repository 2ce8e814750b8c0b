#pragma once

#include <stdexcept>
#include <string>

namespace engine {

/// A browser may keep a page from the clipboard.
class ClipboardRefused : public std::runtime_error {
public:
    ClipboardRefused() : std::runtime_error("the clipboard is refused") {}
};

std::string clipboard_text();
/// Throws std::runtime_error if the system refuses.
void set_clipboard_text(const std::string& text);

}  // namespace engine
