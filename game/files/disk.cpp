#include "game/files/disk.hpp"

#include <algorithm>

#include "game/level/keywords.hpp"
#include "game/level/limits.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

namespace fs = std::filesystem;

Failure failure(const char* key, const Path& path, std::error_code cause) {
    return {key, {{"file", shown_path(path)}, {"cause", cause.message()}}};
}

std::string checked(std::string bytes, std::error_code error, const Path& name) {
    if (error) throw failure("file.cannot-read", name, error);
    if (bytes.size() > limits::kFileBytes)
        throw Failure("file.too-large", {{"file", shown_path(name)}, {"limit", limits::kFileBytes >> 20U}});
    return bytes;
}

}  // namespace

std::string read_file(const Path& path) {
    std::string bytes;
    const std::error_code error = engine::read_file(path, limits::kFileBytes, bytes);
    return checked(std::move(bytes), error, path);
}

std::string read_standard_input() {
    std::string bytes;
    const std::error_code error = engine::read_standard_input(limits::kFileBytes, bytes);
    return checked(std::move(bytes), error, "-");
}

void write_file(const Path& path, std::string_view bytes, AtLink at_link) {
    if (!engine::is_allowed_name(path.filename())) throw Failure("file.bad-name", {{"file", path.filename().string()}});
    const auto error = at_link == AtLink::replace ? engine::replace_file(path, bytes) : engine::write_file(path, bytes);
    if (error == std::errc::device_or_resource_busy) throw failure("file.in-use", path, error);
    if (error) throw cannot_write(path, error);
}

Failure cannot_write(const Path& path, std::error_code cause) { return failure("file.cannot-write", path, cause); }

void make_folder(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) throw cannot_write(folder, error);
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
    if (!name.empty() && !engine::is_portable_name(name)) name += "-pack";
    return (name.empty() ? "my-pack" : name) + ".yaml";
}

Path unused_path(const Path& wanted) {
    Path path = wanted;
    for (int number = 2; file_exists(path); ++number) {
        path.replace_filename(
            path_from(wanted.stem().string() + "-" + std::to_string(number) + wanted.extension().string()));
    }
    return path;
}

}  // namespace granary
