#pragma once

#include <span>
#include <vector>

#include "game/campaign/medals.hpp"
#include "game/files/pack_reader.hpp"

namespace granary {

/// How far the player has come in one pack. It is a snapshot, good until the next win.
class Scorecard {
public:
    struct Entry {
        const Record* record;  ///< null without an unassisted win
        bool is_won;
        bool has_changed;  ///< since it was won
        bool is_skipped;
        std::vector<Medal> medals;
    };
    struct Totals {
        std::size_t levels = 0;
        std::size_t won = 0;
        int medals = 0;
        int medals_offered = 0;
        std::int64_t score = 0;  ///< the best scores, added up
        std::int64_t ticks = 0;  ///< the fastest runs, likewise
    };

    Scorecard(const Progress& progress, const PackFile& file);

    const Entry& operator[](std::size_t level) const { return levels_[level]; }
    /// In a pack that is played in order.
    bool is_unlocked(std::size_t level) const { return level == 0 || is_passed(level) || is_passed(level - 1); }
    Totals totals() const { return totals(0, levels_.size()); }
    Totals totals(std::size_t first, std::size_t count) const;
    /// The first level neither won nor skipped, else the first skipped one, else the first.
    std::size_t next_level() const;

private:
    bool is_passed(std::size_t level) const { return levels_[level].is_won || levels_[level].is_skipped; }

    std::vector<Entry> levels_;
};

/// Levels that follow each other.
struct LevelRange {
    std::size_t first;
    std::size_t count;
};

/// One for each chapter; a longer one than `most` is split.
std::vector<LevelRange> chapters_of(const Pack& pack, std::size_t most);

}  // namespace granary
