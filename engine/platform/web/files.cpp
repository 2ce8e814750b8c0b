#include "engine/platform/files.hpp"

#include "engine/platform/stream_files.hpp"
#include "engine/platform/web/page.hpp"

// The files are in memory. The page stores each change to the player's folder, whole or not at all.
namespace engine {

File open_file(const std::filesystem::path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }

bool sync_file(std::FILE* /*file*/) { return true; }

std::error_code replace_file(const std::filesystem::path& path, std::string_view bytes) {
    return write_whole(open_file(path, "wb").get(), bytes);
}

std::error_code write_file(const std::filesystem::path& path, std::string_view bytes) {
    return replace_file(path, bytes);
}

bool is_allowed_name(const std::filesystem::path& /*name*/) { return true; }

/// Once it is held, the files are as the last tab that held it left them.
FileLock::FileLock(const std::filesystem::path& path, Wait wait)
    : handle_(page()["store"].call<Value>("lock", path.string(), wait == Wait::yes).await().as<int>()),
      is_held_(handle_ != 0) {}

FileLock::~FileLock() {
    if (is_held_) page()["store"].call<void>("unlock", static_cast<int>(handle_));
}

}  // namespace engine
