#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

// What the system says of the player and of this program.
namespace engine {

/// How the systems differ for a player.
struct Host {
    /// Then there are no folders to see, there is nothing to quit to, and some shortcuts are not the program's.
    bool is_browser = false;
    bool is_touch_first = false;
};

Host host();

/// Whether what is written into the user's data folder outlasts the program.
enum class Storage : std::uint8_t { kept, refused, full };

Storage storage();

/// Rises whenever more of the program's own files have arrived. A browser starts before it has them all.
int arrivals_of_assets();

/// In a browser: the page's address without anything after a `#`, or nothing for a page on disk.
std::string own_address();
/// In a browser: what follows the `#` of the address, once each time that it changes.
std::string take_opened_link();

/// Two-letter codes, the most wanted first.
std::vector<std::string> system_languages();

std::filesystem::path home_folder();
/// Where the running program's file is. Throws std::runtime_error.
std::filesystem::path program_folder();
/// Makes and returns the folder for what a program of that name keeps for this user. Throws std::runtime_error.
std::filesystem::path user_data_folder(const std::string& program);

/// Differs from run to run. std::random_device would tie the Linux archive to a newer C library.
inline std::uint32_t fresh_seed() {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return static_cast<std::uint32_t>(std::chrono::duration_cast<std::chrono::microseconds>(now).count());
}

bool is_standard_error_a_terminal();

}  // namespace engine
