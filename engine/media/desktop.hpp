#pragma once

#include <string>
#include <vector>

namespace engine {

// What the desktop offers besides a window.

/// Two-letter codes, the most wanted first.
std::vector<std::string> system_languages();

std::string clipboard_text();
void set_clipboard_text(const std::string& text);

}  // namespace engine
