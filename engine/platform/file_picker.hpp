#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

namespace engine {

/// Lets the player choose a file.
class FilePicker {
public:
    enum class Purpose : std::uint8_t { open, save };

    struct Request {
        Purpose purpose;
        std::string title;
        std::filesystem::path start;  ///< a folder or, for saving, the suggested file
        /// Called later, and not at all if the player cancels. Replacing a file has been agreed to by then.
        std::function<void(const std::filesystem::path&)> chosen;
    };

    FilePicker() = default;
    FilePicker(const FilePicker&) = delete;
    FilePicker& operator=(const FilePicker&) = delete;
    virtual ~FilePicker() = default;

    virtual void pick(Request request) = 0;
    /// Once a frame. A system's picker calls `chosen` from here.
    virtual void deliver() {}
};

/// Null where the system has none that every program can count on, so that the program must draw its own.
std::unique_ptr<FilePicker> system_file_picker();

}  // namespace engine
