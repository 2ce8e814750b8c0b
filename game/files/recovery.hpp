#pragma once

#include <memory>

#include "game/files/disk.hpp"

namespace granary {

/// Where an edited pack belongs.
struct Home {
    Path path{};             ///< empty until it is first saved
    std::uint64_t hash = 0;  ///< of the bytes last seen there

    static Home holding(std::string_view bytes, const Path& path);
    /// Whether the file is there, with other bytes.
    bool is_changed() const;
};

/// One editor's copy of unsaved work, in the player's folder. Only its holder, in any process, can see it.
class RecoverySlot {
public:
    /// An empty slot. Throws a Failure if the folder can't be written.
    static std::shared_ptr<RecoverySlot> claim(const Path& player_folder);
    /// A copy whose editor ended without saving or discarding it, or null.
    static std::shared_ptr<RecoverySlot> find_abandoned(const Path& player_folder);

    explicit RecoverySlot(const Path& pack_path);

    const Path& path() const { return path_; }
    Home home() const;
    void write(std::string_view pack_bytes, const Home& home) const;
    void clear() const;

private:
    Path beside(const char* extension) const { return Path(path_).replace_extension(path_from(extension)); }

    Path path_;
    FileLock lock_;
};

}  // namespace granary
