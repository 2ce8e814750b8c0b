#include "game/campaign/scorecard.hpp"

#include <algorithm>
#include <utility>

namespace granary {

Scorecard::Scorecard(const Progress& progress, const PackFile& file) {
    for (const Level& level : file.pack.levels) {
        const std::string key = fingerprint(level);
        const Record* const record = progress.record(file.id(), key);
        const bool is_won = progress.has_won(file.id(), key, level.id);
        levels_.push_back({record, is_won, is_won && !progress.has_won(file.id(), key),
                           progress.has_skipped(file.id(), key, level.id),
                           medals_of(level, record, progress.rewound_wins(file.id(), key))});
    }
}

Scorecard::Totals Scorecard::totals(std::size_t first, std::size_t count) const {
    Totals sum{count};
    for (const Entry& level : std::span(levels_).subspan(first, count)) {
        sum.won += level.is_won ? 1 : 0;
        for (const Medal& medal : level.medals) {
            ++sum.medals_offered;
            sum.medals += medal.is_earned ? 1 : 0;
        }
        if (level.record == nullptr) continue;
        sum.score += level.record->score;
        sum.ticks += level.record->ticks;
    }
    return sum;
}

std::size_t Scorecard::next_level() const {
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        if (!is_passed(level)) return level;
    }
    const auto unwon = std::find_if(levels_.begin(), levels_.end(), [](const Entry& level) { return !level.is_won; });
    return unwon == levels_.end() ? 0 : static_cast<std::size_t>(unwon - levels_.begin());
}

std::vector<LevelRange> chapters_of(const Pack& pack, std::size_t most) {
    std::vector<LevelRange> chapters;
    Text chapter;
    for (std::size_t level = 0; level < pack.levels.size(); ++level) {
        const Text& named = pack.levels[level].chapter;
        const bool opens_chapter = !named.empty() && std::exchange(chapter, named) != named;
        if (chapters.empty() || opens_chapter || chapters.back().count == most) chapters.push_back({level, 0});
        ++chapters.back().count;
    }
    return chapters;
}

}  // namespace granary
