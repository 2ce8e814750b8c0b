#pragma once

#include <optional>
#include <string>

namespace engine {

/// The clipboard's text, read from X11 itself, since SDL can't take one that comes in pieces, as large ones do.
/// Nothing where there is no UTF-8 text to be had that way.
std::optional<std::string> x11_clipboard_text();

}  // namespace engine
