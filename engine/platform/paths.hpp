#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Between paths and text, which is always UTF-8. `path.string()` is the way back.
namespace engine {

/// The only way to make a path from text that isn't a literal: on Windows, std::filesystem takes it for Latin-1.
inline std::filesystem::path path_from(std::string_view text) { return std::u8string(text.begin(), text.end()); }

/// For a message. Where the player has no folders to look in, it is the file's name alone.
std::string shown_path(const std::filesystem::path& path);

/// Whether Windows would take it as a file's name. It refuses some characters, and the names of devices.
bool is_portable_name(std::string_view name);

}  // namespace engine
