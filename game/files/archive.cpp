#include "game/files/archive.hpp"

#include <zip.h>

#include <memory>
#include <tuple>

#include "game/level/limits.hpp"
#include "game/level/message.hpp"

namespace granary {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;
using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;
using ZipEntry = std::unique_ptr<zip_file_t, decltype(&zip_fclose)>;

/// Null where the source holds no zip.
Zip open_zip(const ZipSource& source, int flags) {
    Zip zip(zip_open_from_source(source.get(), flags, nullptr), &zip_discard);
    if (zip) zip_source_keep(source.get());  // it has two owners now
    return zip;
}

void count_bytes(std::uint64_t& total, std::uint64_t more) {
    if (more > limits::kBackupBytes - total)
        throw Failure("backup.too-large", {{"limit", limits::kBackupBytes >> 20U}});
    total += more;
}

}  // namespace

std::string zipped(const Archive& files) {
    const ZipSource source(zip_source_buffer_create(nullptr, 0, 0, nullptr), &zip_source_free);
    Zip zip = open_zip(source, ZIP_TRUNCATE);
    std::uint64_t total = 0;
    for (const auto& [name, content] : files) {
        count_bytes(total, content.size());
        zip_source_t* const entry = zip_source_buffer(zip.get(), content.data(), content.size(), 0);
        if (zip_file_add(zip.get(), name.c_str(), entry, ZIP_FL_ENC_UTF_8) < 0) throw std::bad_alloc();
    }
    if (zip_close(zip.get()) != 0) throw std::bad_alloc();
    std::ignore = zip.release();

    zip_stat_t facts{};
    zip_source_stat(source.get(), &facts);
    std::string bytes(static_cast<std::size_t>(facts.size), '\0');
    zip_source_open(source.get());
    zip_source_read(source.get(), bytes.data(), bytes.size());
    zip_source_close(source.get());
    return bytes;
}

Archive unzipped(std::string_view bytes, const Path& name) {
    const auto unreadable = [&name] { return Failure("backup.unreadable", {{"file", shown_path(name)}}); };
    const ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), &zip_source_free);
    const Zip zip = open_zip(source, ZIP_RDONLY);
    if (!zip) throw unreadable();
    Archive files;
    std::uint64_t total = 0;
    for (zip_uint64_t index = 0; index < static_cast<zip_uint64_t>(zip_get_num_entries(zip.get(), 0)); ++index) {
        zip_stat_t facts{};
        const ZipEntry entry(zip_fopen_index(zip.get(), index, 0), &zip_fclose);
        if (!entry || zip_stat_index(zip.get(), index, 0, &facts) != 0) throw unreadable();
        count_bytes(total, facts.size);
        std::string content(static_cast<std::size_t>(facts.size), '\0');
        char beyond = 0;  // only a read at the end checks the checksum
        if (zip_fread(entry.get(), content.data(), facts.size) != std::ssize(content) ||
            zip_fread(entry.get(), &beyond, 1) != 0)
            throw unreadable();
        files[facts.name] = std::move(content);
    }
    return files;
}

}  // namespace granary
