#include "engine/platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

#include "engine/platform/paths.hpp"
#include "engine/platform/stream_files.hpp"

namespace engine {
namespace {

namespace fs = std::filesystem;

/// Unlike fs::canonical, it also follows a link to a file that is yet to be made.
fs::path end_of_links(fs::path path, std::error_code& error) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; !error && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
        if (links == most_links) error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
    }
    return path;
}

/// Makes a rename last. Some file systems can't, and the file is written all the same.
void sync_folder(const fs::path& folder) {
    const int handle = open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (handle < 0) return;
    fsync(handle);
    close(handle);
}

bool lock(int handle, FileLock::Wait wait) {
    while (flock(handle, wait == FileLock::Wait::yes ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
        if (errno != EINTR) return errno != EWOULDBLOCK;
    }
    return true;
}

}  // namespace

File open_file(const fs::path& path, const char* mode) { return File(std::fopen(path.c_str(), mode)); }

bool sync_file(std::FILE* file) { return fsync(fileno(file)) == 0; }

std::error_code replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::symlink_status(path, ignored);
    if (fs::is_regular_file(old) && access(path.c_str(), W_OK) != 0) return last_error();

    const fs::path temporary = path.parent_path() / path_from(".granary-" + std::to_string(gettid()) + ".tmp");
    std::error_code error = write_and_verify(temporary, bytes);
    if (!error && fs::is_regular_file(old)) fs::permissions(temporary, old.permissions(), ignored);
    if (!error) fs::rename(temporary, path, error);
    if (error) fs::remove(temporary, ignored);
    if (!error) sync_folder(path.parent_path());
    return error;
}

std::error_code write_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    if (!fs::is_other(path, ignored)) {
        std::error_code error;
        const fs::path end = end_of_links(path, error);
        return error ? error : replace_file(end, bytes);
    }
    return write_whole(open_file(path, "wb").get(), bytes);
}

bool is_allowed_name(const fs::path& /*name*/) { return true; }

// On NFS an exclusive lock needs a file that is open for writing.
FileLock::FileLock(const fs::path& path, Wait wait)
    : handle_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)),
      is_held_(handle_ >= 0 && lock(static_cast<int>(handle_), wait)) {}

FileLock::~FileLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

}  // namespace engine
