#include "game/campaign/wins.hpp"

#include <algorithm>

#include "game/campaign/first_campaign.hpp"

namespace granary {

Record record_of(const World& end, std::string recording) {
    return {score_of(end).total(),         end.ticks,       std::move(recording), end.stage->format,
            end.grain == end.stage->grain, end.pieces.moves};
}

Record record_of(const Attempt& attempt) { return record_of(attempt.world(), recording_text(attempt.recording())); }

void record_win(Progress& progress, const PackFile& file, const Level& level, const Attempt& attempt) {
    if (attempt.was_helped()) {
        progress.add_assisted_win(file.id(), fingerprint(level), level.id);
    } else if (attempt.is_assisted()) {
        progress.add_rewound_win(file.id(), fingerprint(level), record_of(attempt).has_all_grain, level.id);
    } else {
        progress.add_win(file.id(), fingerprint(level), record_of(attempt), level.id);
    }
}

void record_skip(Progress& progress, const PackFile& file, const Level& level) {
    progress.add_skip(file.id(), fingerprint(level), level.id);
}

void tie_wins_to_ids(Progress& progress, const PackFile& file) {
    std::vector<Progress::Names> levels;
    for (const Level& level : file.pack.levels) {
        if (!level.id.empty()) levels.push_back({fingerprint(level), level.id});
    }
    progress.add_ids(file.id(), levels);
}

void migrate(Progress& progress, const Library& library) {
    if (!progress.lacks_ids()) return;
    std::vector<Progress::Names> levels;
    levels.reserve(kFirstCampaign.size());
    for (const auto& [fingerprint, id] : kFirstCampaign) levels.push_back({fingerprint, id});
    progress.add_ids("campaign", levels);
    for (const PackLabel& label : library.labels()) {
        if (!progress.knows(label.id)) continue;
        if (const SharedPackFile file = Library::open(label.path).file) tie_wins_to_ids(progress, *file);
    }
}

std::optional<std::size_t> first_playable(const Pack& pack, std::size_t index) {
    for (; index < pack.levels.size(); ++index) {
        if (!unplayable_reason(pack.levels[index])) return index;
    }
    return std::nullopt;
}

bool is_played_as_run(const Pack& pack) {
    return std::all_of(pack.levels.begin(), pack.levels.end(), std::mem_fn(&Level::is_new_each_play));
}

}  // namespace granary
