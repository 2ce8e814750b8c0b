#include "engine/platform/clipboard.hpp"

#include "engine/platform/sdl.hpp"

namespace engine {

std::string clipboard_text() {
    const Owned<char> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    if (SDL_SetClipboardText(text.c_str()) != 0) throw SdlError("clipboard");
}

}  // namespace engine
