#include "game/files/disk.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "game/level/keywords.hpp"
#include "game/level/limits.hpp"
#include "game/level/message.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

namespace fs = std::filesystem;

struct Closer {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Closer>;

std::error_code last_error() { return {errno, std::generic_category()}; }

Failure failure(const char* key, const Path& path, std::error_code cause) {
    return {key, {{"file", path.string()}, {"cause", cause.message()}}};
}

/// Stops soon after `most` bytes.
std::error_code read_into(std::string& bytes, std::FILE* file, std::size_t most) {
    if (file == nullptr) return last_error();
    std::string block(std::size_t{1} << 16U, '\0');
    while (bytes.size() <= most && std::feof(file) == 0) {
        bytes.append(block, 0, std::fread(block.data(), 1, block.size(), file));
        if (std::ferror(file) != 0) return last_error();
    }
    return {};
}

std::string read_all(std::FILE* file, const Path& name) {
    std::string bytes;
    if (const auto error = read_into(bytes, file, limits::kFileBytes)) throw failure("file.cannot-read", name, error);
    if (bytes.size() > limits::kFileBytes) {
        throw Failure("file.too-large", {{"file", name.string()}, {"limit", limits::kFileBytes >> 20U}});
    }
    return bytes;
}

std::error_code write_and_verify(const Path& path, std::string_view bytes) {
    const File file(std::fopen(path.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0) {
        return last_error();
    }
    std::string written;
    if (const auto error = read_into(written, File(std::fopen(path.c_str(), "rb")).get(), bytes.size())) return error;
    return written == bytes ? std::error_code() : std::make_error_code(std::errc::io_error);
}

/// A link stays a link, and the file keeps its permissions.
std::error_code replace(const Path& path, std::string_view bytes) {
    std::error_code error;
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    const Path target = fs::exists(old) ? fs::canonical(path, error) : path;
    if (error) return error;
    if (fs::exists(old) && access(target.c_str(), W_OK) != 0) return last_error();

    const Path temporary = target.parent_path() / (".granary-" + std::to_string(gettid()) + ".tmp");
    error = write_and_verify(temporary, bytes);
    if (!error && fs::exists(old)) fs::permissions(temporary, old.permissions(), ignored);
    if (!error) fs::rename(temporary, target, error);
    if (error) fs::remove(temporary, ignored);
    return error;
}

}  // namespace

std::string read_file(const Path& path) { return read_all(File(std::fopen(path.c_str(), "rb")).get(), path); }

std::string read_standard_input() { return read_all(stdin, "-"); }

void write_file(const Path& path, std::string_view bytes) {
    std::error_code ignored;
    if (fs::is_other(path, ignored)) {  // a device or a pipe, such as /dev/stdout, must not be replaced
        const File stream(std::fopen(path.c_str(), "wb"));
        if (stream && std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
            std::fflush(stream.get()) == 0) {
            return;
        }
        throw failure("file.cannot-write", path, last_error());
    }
    if (const auto error = replace(path, bytes)) throw failure("file.cannot-write", path, error);
}

void make_folder(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw failure("file.cannot-write", folder, error);
}

bool file_exists(const Path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

bool is_folder(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

std::vector<Path> list_folder(const Path& folder) {
    std::vector<Path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        paths.push_back(entry->path());
    }
    std::sort(paths.begin(), paths.end());
    return paths;
}

std::string file_name_for(std::string_view words) {
    constexpr std::size_t most_characters = 40;
    std::string name;
    for (const char c : lower_case(first_characters(words, most_characters))) {
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || (c & 0x80) != 0) {
            name += c;
        } else if (!name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    if (name.ends_with('-')) name.pop_back();
    return (name.empty() ? "my-pack" : name) + ".yaml";
}

Path unused_path(const Path& wanted) {
    Path path = wanted;
    for (int number = 2; file_exists(path); ++number) {
        path.replace_filename(wanted.stem().string() + "-" + std::to_string(number) + wanted.extension().string());
    }
    return path;
}

FileLock::FileLock(const Path& path, Wait wait)
    : descriptor_(open(path.c_str(), O_RDONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)),
      held_(descriptor_ >= 0 && flock(descriptor_, wait == Wait::yes ? LOCK_EX : LOCK_EX | LOCK_NB) == 0) {}

FileLock::~FileLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace granary
