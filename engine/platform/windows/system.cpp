#include "engine/platform/system.hpp"

#include <shlobj.h>

#include <array>
#include <memory>

#include "engine/platform/desktop/threads.hpp"
#include "engine/platform/paths.hpp"
#include "engine/platform/sdl.hpp"
#include "engine/platform/windows/wide_text.hpp"

namespace engine {

std::vector<std::string> system_languages() {
    std::array<wchar_t, LOCALE_NAME_MAX_LENGTH> name{};
    GetLocaleInfoW(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, name.data(), static_cast<int>(name.size()));
    return {narrowed(name.data())};
}

/// Documents, since that is where people on Windows keep their files.
std::filesystem::path home_folder() {
    wchar_t* found = nullptr;
    const bool is_found = SHGetKnownFolderPath(FOLDERID_Documents, 0, nullptr, &found) == S_OK;
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owned(found, &CoTaskMemFree);
    return is_found ? found : std::filesystem::current_path();
}

std::filesystem::path user_data_folder(const std::string& program) {
    return path_from(own(SDL_GetPrefPath("", program.c_str()), "AppData").get()).parent_path();
}

bool is_standard_error_a_terminal() {
    // An older console prints a terminal's codes as they are, and is better off without them.
    HANDLE console = GetStdHandle(STD_ERROR_HANDLE);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) != 0 &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void put_thread_in_background() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL); }

}  // namespace engine
