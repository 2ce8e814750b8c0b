#include "engine/platform/system.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>

#include "engine/platform/desktop/threads.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {

std::vector<std::string> system_languages() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), &SDL_free);
    std::vector<std::string> languages;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale)
        languages.emplace_back(locale->language);
    return languages;
}

std::filesystem::path home_folder() {
    const char* const home = std::getenv("HOME");
    return home == nullptr ? "/" : home;
}

std::filesystem::path program_folder() { return own(SDL_GetBasePath(), "the program's folder").get(); }

std::filesystem::path user_data_folder(const std::string& program) {
    const Owned<char> folder(SDL_GetPrefPath("", program.c_str()));
    if (!folder) throw std::runtime_error(SDL_GetError());
    return folder.get();
}

bool is_standard_error_a_terminal() { return isatty(STDERR_FILENO) == 1; }

void put_thread_in_background() {
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
}

}  // namespace engine
