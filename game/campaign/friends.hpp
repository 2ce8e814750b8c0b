#pragma once

#include "game/files/library.hpp"
#include "game/files/progress.hpp"
#include "game/level/budget.hpp"
#include "game/level/recording.hpp"
#include "game/level/stage.hpp"

// Sending one level to a friend, with a run to race, and taking such runs in. A run belongs to its level's fingerprint,
// whatever pack holds the level.
namespace granary {

/// A pack of that level alone, under an id that can't replace the pack that it is from. A maze that is new at each play
/// becomes the one of that seed.
Pack pack_of_level(const PackDetails& from, Level level, Seed seed = kDefaultSeed);

/// With the seed of a dealt maze left out, since `pack_of_level` puts it into the level.
NamedRun named_run(std::string_view name, Recording recording);

struct CheckedRuns {
    std::vector<FriendRun> winning;
    std::vector<std::string> refused;  ///< the names of those that don't win, or are too long to replay
};

/// Replays each of the levels' runs.
CheckedRuns check_runs(std::span<const Level> levels, const Budget& budget);

bool has_runs(const Pack& pack);

/// Whether it has runs, and is no later revision of an installed pack. A challenge never replaces a pack.
bool is_challenge(const PackFile& file, const Library& library);

/// For a level that may have been edited since they were made.
void drop_losing_runs(Level& level, const Budget& budget);

/// The built-in or installed pack that has every level of this one, and that this one was cut from. It may be null.
SharedPackFile home_of(const PackFile& file, const SharedPackFile& campaign, const Library& library);

/// What runs are ranked by, the least first: moves in a step puzzle, and else ticks.
inline int measure_of(const Stage& stage, int ticks, int moves) { return stage.is_step_puzzle() ? moves : ticks; }

/// The friends' runs on a level, the best first.
std::vector<FriendRun> table_of(const Progress& progress, const Level& level, const Stage& stage);

}  // namespace granary
