#include "engine/media/desktop.hpp"

#include "engine/media/sdl.hpp"

namespace engine {

std::vector<std::string> system_languages() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), &SDL_free);
    std::vector<std::string> languages;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale)
        languages.emplace_back(locale->language);
    return languages;
}

std::string clipboard_text() {
    const Owned<char> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void set_clipboard_text(const std::string& text) {
    if (SDL_SetClipboardText(text.c_str()) != 0) throw SdlError("clipboard");
}

}  // namespace engine
