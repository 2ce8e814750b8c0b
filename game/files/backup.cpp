#include "game/files/backup.hpp"

#include <algorithm>
#include <array>

#include "game/files/archive.hpp"

namespace granary {
namespace {

constexpr auto kKeptFolders = std::to_array<std::string_view>({"packs", "old-packs", "ledger", "recovery"});

/// Locks are no use elsewhere, and neither is the note of where unsaved work belongs.
bool is_worth_keeping(const Path& name) {
    return !name.string().starts_with('.') && name.extension() != ".lock" && name.extension() != ".home";
}

struct Kept {
    std::string folder;  // empty for the player's folder itself
    Path name;

    bool is_progress() const { return folder.empty() && name.string() == Progress::kFileName; }
    bool is_settings() const { return folder.empty() && name.string() == SettingsFile::kFileName; }
};

/// By its last two names alone: a zip may have been packed again inside a folder, and no name in it may lead outside.
std::optional<Kept> place_of_entry(std::string entry) {
    std::replace(entry.begin(), entry.end(), '\\', '/');
    const Path path = path_from(entry);
    const Path name = path.filename();
    if (name.empty() || !is_worth_keeping(name)) return std::nullopt;
    std::string folder = path.parent_path().filename().string();
    if (std::find(kKeptFolders.begin(), kKeptFolders.end(), folder) == kKeptFolders.end()) {
        if (name.extension() != ".yaml") return std::nullopt;
        folder.clear();
    }
    return Kept{folder, engine::is_allowed_name(name) ? name : path_from(file_name_for(name.stem().string()))};
}

bool holds_copy(const Path& folder, const std::string& bytes) {
    const std::vector<Path> paths = list_folder(folder);
    return std::any_of(paths.begin(), paths.end(), [&bytes](const Path& path) {
        std::error_code ignored;
        return std::filesystem::file_size(path, ignored) == bytes.size() && read_file(path) == bytes;
    });
}

/// False if it was there already, under any name.
bool add_copy(const Path& wanted, const std::string& bytes) {
    if (holds_copy(wanted.parent_path(), bytes)) return false;
    make_folder(wanted.parent_path());
    write_file(unused_path(wanted), bytes);
    return true;
}

/// Its own name is kept where it can be, since that may be its id, and so the key to its records.
bool add_pack(const Library& library, const Path& name, const std::string& bytes) {
    const Path wanted = library.folder() / name;
    if (holds_copy(library.folder(), bytes)) return false;
    SharedPackFile file;
    try {
        file = parse_pack(bytes, wanted);
    } catch (const Failure&) {
        return add_copy(wanted, bytes);
    }
    const std::vector<PackLabel> labels = library.labels();
    const bool is_taken =
        file_exists(wanted) ||
        std::any_of(labels.begin(), labels.end(), [&file](const PackLabel& label) { return label.id == file->id(); });
    if (!is_taken) return add_copy(wanted, bytes);
    return library.install(*file, Library::OnClash::keep_both).kind != Library::Installed::Kind::unchanged;
}

void take_settings(const PlayerFiles& player, const std::string& bytes, const Path& backup) {
    const Settings offered = player.settings.with_changes_of(SourceText(bytes), backup);
    if (offered == *player.settings) return;
    const Path own = player.folder / path_from(SettingsFile::kFileName);
    if (file_exists(own)) write_file(unused_path(player.folder / "settings-before-import.yaml"), read_file(own));
    player.settings.change([&offered](Settings& settings) { settings = offered; });
}

}  // namespace

std::string backup_of(const Path& player_folder) {
    Archive files;
    const auto add_folder = [&](const std::string& prefix) {
        for (const Path& path : list_folder(player_folder / path_from(prefix))) {
            std::error_code ignored;
            if (std::filesystem::is_regular_file(path, ignored) && place_of_entry(prefix + path.filename().string()))
                files[prefix + path.filename().string()] = read_file(path);
        }
    };
    add_folder("");
    for (const std::string_view folder : kKeptFolders) add_folder(std::string(folder) + "/");
    if (files.empty()) throw Failure(Message{"backup.nothing"});
    return zipped(files);
}

Restored restore(const Path& backup, const PlayerFiles& player) {
    std::vector<std::pair<Kept, std::string>> files;
    for (auto& [entry, bytes] : unzipped(read_file(backup), backup)) {
        if (auto place = place_of_entry(entry)) files.emplace_back(std::move(*place), std::move(bytes));
    }
    const auto is_telling = [](const auto& file) {
        return !file.first.folder.empty() || file.first.is_progress() || file.first.is_settings();
    };
    if (std::none_of(files.begin(), files.end(), is_telling))
        throw Failure("backup.foreign", {{"file", shown_path(backup)}});

    Restored restored;
    for (const auto& [place, bytes] : files) {
        const Path wanted = player.folder / path_from(place.folder) / place.name;
        if (place.is_progress()) {
            restored.records = player.progress.merge(SourceText(bytes), backup);
        } else if (place.is_settings()) {
            take_settings(player, bytes, backup);
        } else if (place.folder == "packs") {
            if (add_pack(player.library, place.name, bytes)) ++restored.packs;
        } else if (place.folder != "ledger" || !file_exists(wanted)) {
            const bool is_added = add_copy(wanted, bytes);
            restored.has_unsaved_work = restored.has_unsaved_work || (is_added && place.folder == "recovery");
        }
    }
    return restored;
}

}  // namespace granary
