#include "engine/platform/clipboard.hpp"

#include "engine/platform/linux/x11_selection.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {

std::string clipboard_text() {
    const char* const driver = SDL_GetCurrentVideoDriver();
    if (driver != nullptr && std::string_view(driver) == "x11") {
        if (auto text = x11_clipboard_text()) return std::move(*text);
    }
    const Owned<char> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    if (SDL_SetClipboardText(text.c_str()) != 0) throw SdlError("clipboard");
}

}  // namespace engine
