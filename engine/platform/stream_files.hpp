#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>
#include <system_error>

// What every system's files.cpp shares.
namespace engine {

struct FileCloser {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

// Each system has its own of these two. They leave the cause of a failure in errno.
File open_file(const std::filesystem::path& path, const char* mode);
bool sync_file(std::FILE* file);

std::error_code last_error();
/// `file` is null if it didn't open.
std::error_code write_whole(std::FILE* file, std::string_view bytes);
/// All the way to the disk, and then reads it back.
std::error_code write_and_verify(const std::filesystem::path& path, std::string_view bytes);

}  // namespace engine
