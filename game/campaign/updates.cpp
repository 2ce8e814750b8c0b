#include "game/campaign/updates.hpp"

#include <algorithm>
#include <set>

#include "game/campaign/wins.hpp"
#include "game/level/words.hpp"

namespace granary {
namespace {

/// The old level that one with a new fingerprint was: that with its id, else its map, else its name, else its place.
const Level* forerunner(const std::vector<const Level*>& gone, const Level& level, std::size_t index) {
    const auto first = [&gone](const auto& matches) {
        const auto found = std::find_if(gone.begin(), gone.end(), [&](const Level* old) { return matches(*old); });
        return found == gone.end() ? nullptr : *found;
    };
    for (const Level* const old :
         {first([&](const Level& other) { return !level.id.empty() && other.id == level.id; }),
          first([&](const Level& other) { return other.map == level.map && other.recipe == level.recipe; }),
          first([&](const Level& other) { return !level.name.empty() && other.name == level.name; }),
          first([&](const Level& other) { return other.origin == index && (other.id.empty() || level.id.empty()); })}) {
        if (old != nullptr) return old;
    }
    return nullptr;
}

bool only_has_more_time(const Level& level, const Level& old) {
    Level as_before = level;
    as_before.seconds = old.seconds;
    return fingerprint(as_before) == fingerprint(old) &&
           (level.seconds == kNoTimeLimit ||
            (old.seconds != kNoTimeLimit && make_stage(level)->seconds >= make_stage(as_before)->seconds));
}

}  // namespace

PackUpdate::PackUpdate(const Progress& progress, const PackFile& before, SharedPackFile after)
    : after_(std::move(after)) {
    const std::vector<Level>& levels = after_->pack.levels;
    const std::set<std::string> kept = fingerprints_in(after_->pack);
    std::vector<const Level*> gone;
    for (const Level& old : before.pack.levels) {
        if (!kept.contains(fingerprint(old))) gone.push_back(&old);
    }
    const std::set<std::string> known = fingerprints_in(before.pack);

    for (std::size_t index = 0; index < levels.size(); ++index) {
        const Level& level = levels[index];
        if (known.contains(fingerprint(level)) || level.is_new_each_play() || unplayable_reason(level)) continue;
        const Level* const old = forerunner(gone, level, index);
        if (old == nullptr || !progress.has_won(before.id(), fingerprint(*old))) continue;
        const Record* const record = progress.record(before.id(), fingerprint(*old));
        wins_.push_back(
            {index, record == nullptr ? std::nullopt : std::optional(*record), only_has_more_time(level, *old)});
    }
}

void PackUpdate::replay(const Budget& budget) {
    for (std::size_t done = 0; done < wins_.size(); ++done) {
        Win& win = wins_[done];
        if (!win.record) continue;
        // Where only the time grew, the run that took all the grain still would, though it isn't the one stored.
        const bool keeps_grain = win.still_wins && win.record->has_all_grain;
        win.record = replayed(after_->pack.levels[win.level], *win.record,
                              budget.for_part(done, wins_.size()).at_most(kChecksForALevel));
        if (win.record && keeps_grain) win.record->has_all_grain = true;
        win.still_wins = win.still_wins || win.record;
    }
}

std::vector<std::string> PackUpdate::apply(Progress& progress, std::string_view language) const {
    std::vector<std::string> reset;
    for (const Win& win : wins_) {
        const Level& level = after_->pack.levels[win.level];
        if (!win.still_wins) {
            const std::string name = excerpt(level.name.in(language));
            reset.push_back(std::to_string(win.level + 1) + (name.empty() ? "" : " (" + name + ")"));
        } else if (win.record) {
            progress.add_win(after_->id(), fingerprint(level), *win.record, level.id);
        } else {
            progress.add_assisted_win(after_->id(), fingerprint(level), level.id);
        }
    }
    return reset;
}

}  // namespace granary
