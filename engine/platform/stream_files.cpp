#include "engine/platform/stream_files.hpp"

#include <cerrno>

#include "engine/platform/files.hpp"

namespace engine {
namespace {

std::error_code read_into(std::string& bytes, std::FILE* file, std::size_t most) {
    if (file == nullptr) return last_error();
    std::string block(std::size_t{1} << 16U, '\0');
    while (bytes.size() <= most && std::feof(file) == 0) {
        bytes.append(block, 0, std::fread(block.data(), 1, block.size(), file));
        if (std::ferror(file) != 0) return last_error();
    }
    return {};
}

}  // namespace

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code read_file(const std::filesystem::path& path, std::size_t most, std::string& bytes) {
    return read_into(bytes, open_file(path, "rb").get(), most);
}

std::error_code read_standard_input(std::size_t most, std::string& bytes) { return read_into(bytes, stdin, most); }

std::error_code write_whole(std::FILE* file, std::string_view bytes) {
    const bool is_written =
        file != nullptr && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
    return is_written ? std::error_code() : last_error();
}

std::error_code write_and_verify(const std::filesystem::path& path, std::string_view bytes) {
    const File file = open_file(path, "wb");
    if (const auto error = write_whole(file.get(), bytes)) return error;
    if (!sync_file(file.get())) return last_error();
    std::string written;
    if (const auto error = read_file(path, bytes.size(), written)) return error;
    return written == bytes ? std::error_code() : std::make_error_code(std::errc::io_error);
}

}  // namespace engine
