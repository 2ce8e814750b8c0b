#pragma once

#include <string>

namespace engine {

std::string clipboard_text();
/// Throws std::runtime_error if the system refuses.
void set_clipboard_text(const std::string& text);

}  // namespace engine
