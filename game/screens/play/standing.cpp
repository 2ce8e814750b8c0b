#include "game/screens/play/standing.hpp"

#include <algorithm>
#include <functional>

namespace granary {

Standing::Standing(const Progress& progress, const PackFile& file) {
    for (const Level& level : file.pack.levels) {
        const std::string key = fingerprint(level);
        levels_.push_back({progress.record(file.id(), key), progress.has_won(file.id(), key)});
    }
}

std::size_t Standing::won_count() const {
    return static_cast<std::size_t>(std::count_if(levels_.begin(), levels_.end(), std::mem_fn(&Entry::is_won)));
}

std::int64_t Standing::total() const {
    std::int64_t sum = 0;
    for (const Entry& level : levels_) sum += level.record == nullptr ? 0 : level.record->score;
    return sum;
}

std::size_t Standing::next_level() const {
    const auto unwon = std::find_if_not(levels_.begin(), levels_.end(), std::mem_fn(&Entry::is_won));
    return unwon == levels_.end() ? 0 : static_cast<std::size_t>(unwon - levels_.begin());
}

}  // namespace granary
