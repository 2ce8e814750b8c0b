#include "engine/platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <memory>

namespace engine {
namespace {

namespace fs = std::filesystem;

struct Closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Closer>;

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code read_into(std::string& bytes, std::FILE* file, std::size_t most) {
    if (file == nullptr) return last_error();
    std::string block(std::size_t{1} << 16U, '\0');
    while (bytes.size() <= most && std::feof(file) == 0) {
        bytes.append(block, 0, std::fread(block.data(), 1, block.size(), file));
        if (std::ferror(file) != 0) return last_error();
    }
    return {};
}

std::error_code write_and_verify(const fs::path& path, std::string_view bytes) {
    const File file(std::fopen(path.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0) {
        return last_error();
    }
    std::string written;
    if (const auto error = read_into(written, File(std::fopen(path.c_str(), "rb")).get(), bytes.size())) return error;
    return written == bytes ? std::error_code() : std::make_error_code(std::errc::io_error);
}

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

std::error_code replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::symlink_status(path, ignored);
    if (fs::is_regular_file(old) && access(path.c_str(), W_OK) != 0) return last_error();

    const fs::path temporary = path.parent_path() / (".granary-" + std::to_string(gettid()) + ".tmp");
    std::error_code error = write_and_verify(temporary, bytes);
    if (!error && fs::is_regular_file(old)) fs::permissions(temporary, old.permissions(), ignored);
    if (!error) fs::rename(temporary, path, error);
    if (error) fs::remove(temporary, ignored);
    if (!error) sync_folder(path.parent_path());
    return error;
}

std::error_code read_file(const fs::path& path, std::size_t most, std::string& bytes) {
    return read_into(bytes, File(std::fopen(path.c_str(), "rb")).get(), most);
}

std::error_code read_standard_input(std::size_t most, std::string& bytes) { return read_into(bytes, stdin, most); }

std::error_code write_file(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    if (!fs::is_other(path, ignored)) {
        std::error_code error;
        const fs::path end = end_of_links(path, error);
        return error ? error : replace_file(end, bytes);
    }
    const File stream(std::fopen(path.c_str(), "wb"));
    const bool is_written = stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
                            std::fflush(stream.get()) == 0;
    return is_written ? std::error_code() : last_error();
}

// On NFS an exclusive lock needs a file that is open for writing.
FileLock::FileLock(const fs::path& path, Wait wait)
    : handle_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)),
      is_held_(handle_ >= 0 && lock(static_cast<int>(handle_), wait)) {}

FileLock::~FileLock() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

}  // namespace engine
