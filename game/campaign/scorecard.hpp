#pragma once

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
        int harvest;  ///< the grain that it has brought home
        int harvest_offered;
        bool is_on_main_road;
        bool is_open;

        bool is_passed() const { return is_won || is_skipped; }
    };
    struct Totals {
        std::size_t levels = 0;
        std::size_t won = 0;
        int medals = 0;
        int medals_offered = 0;
        std::int64_t harvest = 0;
        std::int64_t harvest_offered = 0;
        std::int64_t score = 0;  ///< the best scores, added up
        std::int64_t ticks = 0;  ///< the fastest runs, likewise
    };

    Scorecard(const Progress& progress, const PackFile& file);

    const Entry& operator[](std::size_t level) const { return levels_[level]; }
    Totals totals() const { return totals(0, levels_.size()); }
    Totals totals(std::size_t first, std::size_t count) const;
    /// Where the player would go on: the first open level of the main road after the last one that was passed there,
    /// else the first that is open and not won, else the first.
    std::size_t next_level() const;

private:
    void open_levels(const Journey& journey);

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
