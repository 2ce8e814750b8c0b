#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

// Whole files, read and written as the system needs it done.
namespace engine {

/// Each appends to `bytes`, and stops soon after there are more than `most`.
std::error_code read_file(const std::filesystem::path& path, std::size_t most, std::string& bytes);
std::error_code read_standard_input(std::size_t most, std::string& bytes);

/// At every moment, and after a power cut, the file is the old version or the new. It keeps its permissions.
/// The error is `device_or_resource_busy` if another program holds the file for longer than a moment.
/// A link stays a link, even one that leads nowhere yet. A device or a pipe is simply written to.
std::error_code write_file(const std::filesystem::path& path, std::string_view bytes);
/// The same, but it takes the place of a link, and leaves the file behind that alone.
std::error_code replace_file(const std::filesystem::path& path, std::string_view bytes);

/// Whether this system takes it as the name of a file.
bool is_allowed_name(const std::filesystem::path& name);

/// Keeps other copies of the program out for as long as it lives, and no longer than this process does.
class FileLock {
public:
    enum class Wait : bool { no, yes };

    FileLock(const std::filesystem::path& path, Wait wait);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// Also true where the file system has no locks, since work must go on there.
    bool is_held() const { return is_held_; }

private:
    std::intptr_t handle_;
    bool is_held_;
};

}  // namespace engine
