#pragma once

#include "game/files/library.hpp"
#include "game/files/progress.hpp"
#include "game/files/settings.hpp"

// All of a player's files in one zip, to keep or to take to another device.
namespace granary {

std::string backup_of(const Path& player_folder);

struct PlayerFiles {
    const Path& folder;
    Progress& progress;
    SettingsFile& settings;
    const Library& library;
};

struct Restored {
    std::size_t records = 0;
    std::size_t packs = 0;  ///< that weren't there yet
    bool has_unsaved_work = false;
};

/// Adds what the backup holds to what is there, and loses nothing of either. Doing it twice changes nothing more.
/// Throws a Failure.
Restored restore(const Path& backup, const PlayerFiles& player);

}  // namespace granary
