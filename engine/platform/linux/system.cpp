#include "engine/platform/system.hpp"

#include <pwd.h>
#include <sys/resource.h>
#include <unistd.h>

#include <cstdlib>
#include <sstream>

#include "engine/platform/desktop/threads.hpp"

namespace engine {

namespace {

std::string environment(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

}  // namespace

/// As gettext has it. SDL puts LANG first, and knows nothing of LC_ALL.
std::vector<std::string> system_languages() {
    std::string locale;
    for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = environment(name);
    }
    std::vector<std::string> languages;
    std::istringstream wanted(environment("LANGUAGE") + ":" + locale);
    for (std::string name; std::getline(wanted, name, ':');) {
        if (!name.empty()) languages.push_back(name.substr(0, name.find_first_of("_-.@")));
    }
    return languages;
}

std::filesystem::path home_folder() {
    if (std::string home = environment("HOME"); !home.empty()) return home;
    const passwd* const user = getpwuid(getuid());
    return user == nullptr ? "/" : user->pw_dir;
}

std::filesystem::path user_data_folder(const std::string& program) {
    // The XDG standard says to ignore an empty or relative value, which SDL doesn't.
    const std::filesystem::path given = environment("XDG_DATA_HOME");
    const std::filesystem::path folder = (given.is_absolute() ? given : home_folder() / ".local/share") / program;
    if (std::filesystem::create_directories(folder))
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all);
    return folder;
}

bool is_standard_error_a_terminal() { return isatty(STDERR_FILENO) == 1; }

void put_thread_in_background() {
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), niceness);
}

}  // namespace engine
