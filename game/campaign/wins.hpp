#pragma once

#include "game/files/library.hpp"
#include "game/files/progress.hpp"
#include "game/level/budget.hpp"
#include "game/world/attempt.hpp"

// A win or a skip belongs to a level's id, and so outlasts changes to the level. A record belongs to its fingerprint.
// A level without an id has only its fingerprint to go by.
namespace granary {

Record record_of(const World& end, std::string recording);
Record record_of(const Attempt& attempt);

/// An assisted win sets no record.
void record_win(Progress& progress, const std::string& pack, const Level& level, const Attempt& attempt);
void record_skip(Progress& progress, const PackFile& file, const Level& level);

/// Gives the wins and skips that are known only by fingerprint to the ids that their levels have in this file.
void tie_wins_to_ids(Progress& progress, const PackFile& file);

/// Progress of format 1 knows no ids. This finds them for the campaign as it was then, and for the installed packs.
void migrate(Progress& progress, const Library& library);

/// The record that an old one's recording makes on the level as it is now. Nothing if it no longer wins.
std::optional<Record> replayed(const Level& level, const Record& old, const Budget& budget);

/// Each record of the first campaign that still wins its level becomes a record there too.
void carry_first_records(Progress& progress, const PackFile& campaign);

/// The first level from `index` on that can be played.
std::optional<std::size_t> first_playable(const Pack& pack, std::size_t index);

/// Whether all its mazes are new at each play, so that it is played in one go, for a total.
bool is_played_as_run(const Pack& pack);

}  // namespace granary
