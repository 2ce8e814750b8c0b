#pragma once

#include "game/files/disk.hpp"

namespace granary {

/// The files that the editor had open last, a line each in a file of the player's. Nothing here throws, since the
/// list is only a convenience.
class RecentPacks {
public:
    explicit RecentPacks(const Path& player_folder) : path_(player_folder / "recent-packs.txt") {}

    /// Those that are still there, the latest first.
    std::vector<Path> list() const;
    /// An empty path only notes that the editor has been used.
    void note(const Path& pack) const;
    bool is_editor_new() const { return !file_exists(path_); }

private:
    Path path_;
};

}  // namespace granary
