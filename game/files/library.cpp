#include "game/files/library.hpp"

#include <algorithm>
#include <set>

#include "game/files/built_in_ids.hpp"
#include "game/files/pack_writer.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

/// By the same author, and with the same name or a level in common.
bool is_another_version(const Pack& old, const Pack& fresh) {
    if (old.details.author != fresh.details.author) return false;
    if (!old.details.name.empty() && old.details.name == fresh.details.name && !old.details.author.empty()) return true;
    const std::set<std::string> known = fingerprints_in(old);
    return std::any_of(fresh.levels.begin(), fresh.levels.end(),
                       [&](const Level& level) { return known.contains(fingerprint(level)); });
}

/// As "farm-2" is of "farm".
bool is_numbered(std::string_view id, const std::string& wanted) {
    return id.starts_with(wanted + "-") && parse_digits(id.substr(wanted.size() + 1));
}

/// The file as it is, but for an id that the new place would otherwise change.
std::string bytes_for(const PackFile& file, const std::string& id, const Path& place) {
    if (id == (file.pack.details.id.empty() ? place.stem().string() : file.pack.details.id))
        return file.source.is_of_code() ? std::string(file.source.text()) : file.bytes();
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
            {{"id", excerpt(id)}, {"file", shown_path(path)}, {"old", shown_path(set_aside)}}};
}

Library::Entry Library::open(const Path& path) {
    try {
        return {path, read_pack(path)};
    } catch (const Failure&) {
        return {path, nullptr, std::current_exception()};
    }
}

std::vector<PackLabel> Library::labels() const {
    std::vector<PackLabel> labels;
    for (const Path& path : list_folder(folder_)) {
        std::error_code ignored;
        if (has_pack_extension(path) && !is_folder(path) && !std::filesystem::is_other(path, ignored))
            labels.push_back(read_label(path));
    }
    return labels;
}

Library::Installed Library::install(const PackFile& file, OnClash on_clash) const {
    make_folder(folder_);
    const FileLock lock(folder_ / ".lock", FileLock::Wait::yes);
    std::set<std::string> taken{kCampaignId, kClassicId, kDailyId};
    SharedPackFile old;
    std::optional<Installed> copy;
    for (const PackLabel& label : labels()) {
        const bool may_be_copy = label.id == file.id() || is_numbered(label.id, file.id());
        const SharedPackFile found = may_be_copy ? open(label.path).file : nullptr;
        if (found || !may_be_copy) taken.insert(label.id);
        if (!found) continue;
        if (label.id == file.id() && !old) old = found;
        if (!copy && found->bytes() == bytes_for(file, label.id, label.path))
            copy = {Installed::Kind::unchanged, label.path, label.id};
    }
    if (copy && (copy->id == file.id() || !old || on_clash != OnClash::replace)) return *copy;

    if (old && on_clash == OnClash::refuse) refuse_loss(*old, file);
    if (old && on_clash != OnClash::keep_both) {
        Installed done{Installed::Kind::replaced, old->path, file.id(), copy_to_attic(old->path), old};
        put(file, done);
        return done;
    }

    std::string id = file.id();
    for (int number = 2; taken.contains(id); ++number) id = file.id() + "-" + std::to_string(number);
    Installed done{id == file.id() ? Installed::Kind::added : Installed::Kind::renamed,
                   unused_path(folder_ / path_from(file_name_for(id))), id};
    put(file, done);
    return done;
}

void Library::refuse_loss(const PackFile& old, const PackFile& fresh) const {
    const std::uint64_t has = old.pack.details.revision;
    const std::uint64_t offered = fresh.pack.details.revision;
    const char* const key = !is_another_version(old.pack, fresh.pack)       ? "library.clash"
                            : offered < has                                 ? "library.newer"
                            : !ledger_.was_installed(old.id(), old.bytes()) ? "library.changed"
                                                                            : nullptr;
    if (key == nullptr) return;
    throw Clash(key, {{"id", excerpt(fresh.id())},
                      {"file", shown_path(old.path)},
                      {"has", std::to_string(has)},
                      {"offered", std::to_string(offered)}});
}

/// It takes the place of a link, since the file behind that is the player's own.
void Library::put(const PackFile& file, const Installed& place) const {
    const std::string bytes = bytes_for(file, place.id, place.path);
    ledger_.note_installed(place.id, file.pack, bytes);
    write_file(place.path, bytes, AtLink::replace);
}

/// A link gives its content, since it may lead nowhere from the other folder.
Path Library::copy_to_attic(const Path& path) const {
    namespace fs = std::filesystem;
    make_folder(attic_);
    Path aside = unused_path(attic_ / path.filename());
    std::error_code error;
    const bool leads_nowhere = !fs::exists(path, error);
    fs::copy(path, aside, leads_nowhere ? fs::copy_options::copy_symlinks : fs::copy_options::none, error);
    if (error) throw cannot_write(aside, error);
    return aside;
}

Path Library::remove(const Path& path) const {
    Path aside = copy_to_attic(path);
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error) throw cannot_write(path, error);
    return aside;
}

}  // namespace granary
