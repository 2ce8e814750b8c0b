#include "game/files/library.hpp"

#include <algorithm>
#include <set>

#include "game/files/pack_writer.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

/// By the same author, and with the same name or a level in common.
bool is_another_version(const Pack& old, const Pack& fresh) {
    if (old.details.author != fresh.details.author) return false;
    if (!old.details.name.empty() && old.details.name == fresh.details.name && !old.details.author.empty()) return true;
    std::set<std::string> known;
    for (const Level& level : old.levels) known.insert(fingerprint(level));
    return std::any_of(fresh.levels.begin(), fresh.levels.end(),
                       [&](const Level& level) { return known.contains(fingerprint(level)); });
}

/// The file as it is, but for an id that the new place would otherwise change.
std::string bytes_for(const PackFile& file, const std::string& id, const Path& place) {
    if (id == (file.pack.details.id.empty() ? place.stem().string() : file.pack.details.id)) return file.bytes();
    Pack pack = file.pack;
    pack.details.id = id;
    return write_pack(pack, &file).bytes;
}

}  // namespace

bool has_pack_extension(const Path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".yaml" || extension == ".yml";
}

Message Library::Installed::message() const {
    constexpr std::array keys{"library.added", "library.renamed", "library.unchanged", "library.replaced"};
    return {keys[static_cast<std::size_t>(kind)],
            {{"id", excerpt(id)}, {"file", path.string()}, {"old", set_aside.string()}}};
}

std::vector<Library::Entry> Library::entries() const {
    std::vector<Entry> entries;
    for (const Path& path : list_folder(folder_)) {
        std::error_code ignored;
        if (!has_pack_extension(path) || is_folder(path) || std::filesystem::is_other(path, ignored)) continue;
        try {
            entries.push_back({path, read_pack(path)});
        } catch (const Failure&) {
            entries.push_back({path, nullptr, std::current_exception()});
        }
    }
    return entries;
}

Library::Installed Library::install(const PackFile& file, OnClash on_clash) const {
    make_folder(folder_);
    const FileLock lock(folder_ / ".lock", FileLock::Wait::yes);
    std::set<std::string> taken{"campaign", "classic"};  // the built-in packs' progress is kept under these
    SharedPackFile old;
    for (const Entry& entry : entries()) {
        if (!entry.file) continue;
        if (entry.file->id() == file.id() && !old) old = entry.file;
        taken.insert(entry.file->id());
    }

    if (old) {
        const std::string bytes = bytes_for(file, file.id(), old->path);
        if (bytes == old->bytes()) return {Installed::Kind::unchanged, old->path, file.id()};
        if (on_clash == OnClash::replace || (on_clash == OnClash::refuse && is_another_version(old->pack, file.pack))) {
            Installed done{Installed::Kind::replaced, old->path, file.id(), copy_to_attic(old->path)};
            write_file(old->path, bytes);
            return done;
        }
        if (on_clash == OnClash::refuse)
            throw Clash("library.clash", {{"id", excerpt(file.id())}, {"file", old->path.string()}});
    }

    std::string id = file.id();
    for (int number = 2; taken.contains(id); ++number) id = file.id() + "-" + std::to_string(number);
    const Path place = unused_path(folder_ / file_name_for(id));
    write_file(place, bytes_for(file, id, place));
    return {id == file.id() ? Installed::Kind::added : Installed::Kind::renamed, place, id};
}

Path Library::copy_to_attic(const Path& path) const {
    make_folder(attic_);
    Path aside = unused_path(attic_ / path.filename());
    std::error_code error;
    std::filesystem::copy(path, aside, std::filesystem::copy_options::copy_symlinks, error);
    if (error) throw Failure("file.cannot-write", {{"file", aside.string()}, {"cause", error.message()}});
    return aside;
}

Path Library::remove(const Path& path) const {
    Path aside = copy_to_attic(path);
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error) throw Failure("file.cannot-write", {{"file", path.string()}, {"cause", error.message()}});
    return aside;
}

}  // namespace granary
