#pragma once

#include <vector>

#include "game/files/pack_reader.hpp"
#include "game/files/progress.hpp"

namespace granary {

/// How far the player has come in one pack. It is a snapshot, good until the next win.
class Standing {
public:
    Standing(const Progress& progress, const PackFile& file);

    /// Null without an unassisted win.
    const Record* record(std::size_t level) const { return levels_[level].record; }
    bool is_won(std::size_t level) const { return levels_[level].is_won; }
    /// In a pack that is played in order.
    bool is_unlocked(std::size_t level) const { return level == 0 || is_won(level) || is_won(level - 1); }
    std::size_t won_count() const;
    /// The best scores, added up.
    std::int64_t total() const;
    /// The first level not yet won, else the first.
    std::size_t next_level() const;

private:
    struct Entry {
        const Record* record;
        bool is_won;
    };
    std::vector<Entry> levels_;
};

}  // namespace granary
