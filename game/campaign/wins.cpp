#include "game/campaign/wins.hpp"

#include <algorithm>

#include "game/campaign/first_campaign.hpp"
#include "game/world/replay.hpp"

namespace granary {

Record record_of(const World& end, std::string recording) {
    return {score_of(end).total(),         end.ticks,       std::move(recording), end.stage->format,
            end.grain == end.stage->grain, end.pieces.moves};
}

Record record_of(const Attempt& attempt) { return record_of(attempt.world(), recording_text(attempt.recording())); }

void record_win(Progress& progress, const std::string& pack, const Level& level, const Attempt& attempt) {
    if (attempt.was_helped()) {
        progress.add_assisted_win(pack, fingerprint(level), level.id);
    } else if (attempt.is_assisted()) {
        progress.add_rewound_win(pack, fingerprint(level), record_of(attempt).has_all_grain, level.id);
    } else {
        progress.add_win(pack, fingerprint(level), record_of(attempt), level.id);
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
    for (const FirstLevel& first : kFirstCampaign) levels.push_back({first.fingerprint, first.id});
    progress.add_ids(kCampaignId, levels);
    for (const PackLabel& label : library.labels()) {
        if (!progress.knows(label.id)) continue;
        if (const SharedPackFile file = Library::open(label.path).file) tie_wins_to_ids(progress, *file);
    }
}

std::optional<Record> replayed(const Level& level, const Record& old, const Budget& budget) {
    const auto recording = recording_in(old.recording);
    const auto end = recording ? replay(make_stage(level), *recording, budget) : std::nullopt;
    return end && end->outcome == Outcome::won ? std::optional(record_of(*end, old.recording)) : std::nullopt;
}

void carry_first_records(Progress& progress, const PackFile& campaign) {
    std::map<std::string, Record> carried;
    for (const FirstLevel& first : kFirstCampaign) {
        const Record* const old = progress.record(kCampaignId, first.fingerprint);
        const auto index = old == nullptr ? std::nullopt : find_level(campaign.pack, first.id);
        if (!index) continue;
        const Level& level = campaign.pack.levels[*index];
        const Record* const present = progress.record(kCampaignId, fingerprint(level));
        if (present != nullptr && present->ticks <= old->ticks) continue;
        if (auto record = replayed(level, *old, Budget::unlimited())) carried[fingerprint(level)] = std::move(*record);
    }
    progress.add_records(kCampaignId, carried);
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
