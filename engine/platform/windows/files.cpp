#include "engine/platform/files.hpp"

#include <io.h>

#include <bit>

#include "engine/platform/paths.hpp"
#include "engine/platform/stream_files.hpp"
#include "engine/platform/windows/wide_text.hpp"

namespace engine {
namespace {

namespace fs = std::filesystem;

bool is_held_elsewhere(DWORD error) {
    return error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION || error == ERROR_LOCK_VIOLATION;
}

bool has_attribute(const fs::path& path, DWORD attribute) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

/// A virus scanner or a sync program opens a new file for a moment, and no one can rename it meanwhile.
std::error_code move_patiently(const fs::path& from, const fs::path& to) {
    constexpr int most_tries = 60;
    constexpr DWORD milliseconds_between = 50;
    for (int tries = 0; tries < most_tries; ++tries) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return {};
        const DWORD error = GetLastError();
        if (!is_held_elsewhere(error)) return {static_cast<int>(error), std::system_category()};
        Sleep(milliseconds_between);
    }
    return std::make_error_code(std::errc::device_or_resource_busy);
}

HANDLE open_shared(const fs::path& path, DWORD access, DWORD disposition) {
    return CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                       disposition, FILE_ATTRIBUTE_NORMAL, nullptr);
}

fs::path end_of_links(const fs::path& path) {
    if (!has_attribute(path, FILE_ATTRIBUTE_REPARSE_POINT)) return path;
    HANDLE file = open_shared(path, 0, OPEN_ALWAYS);
    if (file == INVALID_HANDLE_VALUE) return path;
    std::wstring end(UNICODE_STRING_MAX_CHARS, L'\0');
    end.resize(GetFinalPathNameByHandleW(file, end.data(), static_cast<DWORD>(end.size()), 0));
    CloseHandle(file);
    return end.empty() ? path : fs::path(end);
}

bool lock(HANDLE file, FileLock::Wait wait) {
    OVERLAPPED from_start{};
    const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (wait == FileLock::Wait::yes ? 0U : LOCKFILE_FAIL_IMMEDIATELY);
    return LockFileEx(file, flags, 0, 1, 0, &from_start) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

}  // namespace

File open_file(const fs::path& path, const char* mode) {
    File file(_wfopen(path.c_str(), widened(mode).c_str()));
    if (!file && has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) errno = EISDIR;
    return file;
}

bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }

std::error_code replace_file(const fs::path& path, std::string_view bytes) {
    if (has_attribute(path, FILE_ATTRIBUTE_DIRECTORY)) return std::make_error_code(std::errc::is_a_directory);
    if (has_attribute(path, FILE_ATTRIBUTE_READONLY)) return std::make_error_code(std::errc::permission_denied);
    const fs::path temporary =
        path.parent_path() / path_from(".granary-" + std::to_string(GetCurrentThreadId()) + ".tmp");
    std::error_code error = write_and_verify(temporary, bytes);
    if (!error) error = move_patiently(temporary, path);
    if (error) DeleteFileW(temporary.c_str());
    return error;
}

std::error_code write_file(const fs::path& path, std::string_view bytes) {
    return replace_file(end_of_links(path), bytes);
}

bool is_allowed_name(const fs::path& name) { return is_portable_name(name.string()); }

FileLock::FileLock(const fs::path& path, Wait wait)
    : handle_(std::bit_cast<std::intptr_t>(open_shared(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS))),
      is_held_(handle_ != -1 && lock(std::bit_cast<HANDLE>(handle_), wait)) {}

FileLock::~FileLock() {
    if (handle_ == -1) return;
    OVERLAPPED from_start{};
    UnlockFileEx(std::bit_cast<HANDLE>(handle_), 0, 1, 0, &from_start);  // closing alone may release it only later
    CloseHandle(std::bit_cast<HANDLE>(handle_));
}

}  // namespace engine
