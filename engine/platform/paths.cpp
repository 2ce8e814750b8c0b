#include "engine/platform/paths.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "engine/platform/system.hpp"

namespace engine {

std::string shown_path(const std::filesystem::path& path) {
    return (host().is_browser ? path.filename() : std::filesystem::path(path).make_preferred()).string();
}

bool is_portable_name(std::string_view name) {
    const auto is_control = [](unsigned char c) { return c < ' '; };
    if (name.empty() || name.ends_with('.') || name.ends_with(' ') || name.find_first_of("<>:\"/\\|?*") != name.npos ||
        std::any_of(name.begin(), name.end(), is_control))
        return false;
    std::string stem(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    for (char& c : stem)
        c = c >= '0' && c <= '9' ? '#' : static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "com#", "lpt#"};
    return std::find(devices.begin(), devices.end(), stem) == devices.end() || name.find('#') != name.npos;
}

}  // namespace engine
