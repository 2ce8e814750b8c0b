#include "game/campaign/friends.hpp"

#include <set>

#include "game/files/built_in_ids.hpp"
#include "game/files/strings.hpp"
#include "game/level/words.hpp"
#include "game/world/replay.hpp"

namespace granary {
namespace {

std::string plain_name(std::string_view name) {
    constexpr std::size_t longest = 24;
    return std::string(trim(first_characters(printable(trim(name)), longest)));
}

/// Null where no run could win it.
SharedStage fixed_stage(const Level& level) {
    return level.is_new_each_play() || unplayable_reason(level) ? nullptr : make_stage(level);
}

std::optional<FriendRun> winning_run(const SharedStage& stage, const NamedRun& run, const Budget& budget) {
    const auto recording = stage ? recording_in(run.recording) : std::nullopt;
    const auto end = recording ? replay(stage, *recording, budget) : std::nullopt;
    if (!end || end->outcome != Outcome::won) return std::nullopt;
    return FriendRun{"", plain_name(run.by), end->ticks, stage->is_step_puzzle() ? end->pieces.moves : 0,
                     recording_text(*recording)};
}

bool has_every_level(const PackFile& home, const Pack& pack) {
    const std::set<std::string> known = fingerprints_in(home.pack);
    return std::all_of(pack.levels.begin(), pack.levels.end(),
                       [&known](const Level& level) { return known.contains(fingerprint(level)); });
}

}  // namespace

Pack pack_of_level(const PackDetails& from, Level level, Seed seed) {
    constexpr std::size_t mark_length = 6;
    if (level.is_new_each_play()) level.recipe->seed = seed;
    level.chapter = {};
    level.runs.clear();
    level.origin.reset();
    forget_origins(level.objects);
    Pack pack;
    // A day's level keeps the daily run's id, so that a win on it counts there.
    pack.details.id = from.id == kDailyId
                          ? from.id
                          : (from.id.empty() ? "level" : from.id) + "-" + fingerprint(level).substr(0, mark_length);
    pack.details.name = level.name;
    pack.details.author = from.author;
    pack.details.format = level.format;
    pack.levels.push_back(std::move(level));
    return pack;
}

NamedRun named_run(std::string_view name, Recording recording) {
    recording.seed.reset();
    return {plain_name(name), recording_text(recording)};
}

CheckedRuns check_runs(std::span<const Level> levels, const Budget& budget) {
    CheckedRuns checked;
    for (const Level& level : levels) {
        if (level.runs.empty()) continue;
        const SharedStage stage = fixed_stage(level);
        const std::string key = fingerprint(level);
        const Budget of_level = budget.at_most(kChecksForALevel);
        for (const NamedRun& run : level.runs) {
            if (std::optional<FriendRun> won = winning_run(stage, run, of_level)) {
                won->level = key;
                checked.winning.push_back(std::move(*won));
            } else {
                checked.refused.push_back(plain_name(run.by));
            }
        }
    }
    return checked;
}

bool has_runs(const Pack& pack) {
    return std::any_of(pack.levels.begin(), pack.levels.end(), [](const Level& level) { return !level.runs.empty(); });
}

bool is_challenge(const PackFile& file, const Library& library) {
    if (!has_runs(file.pack)) return false;
    const std::vector<PackLabel> labels = library.labels();
    return std::none_of(labels.begin(), labels.end(), [&file](const PackLabel& label) {
        const SharedPackFile installed = label.id == file.id() ? Library::open(label.path).file : nullptr;
        return installed && installed->pack.details.revision < file.pack.details.revision;
    });
}

void drop_losing_runs(Level& level, const Budget& budget) {
    if (level.runs.empty()) return;
    const SharedStage stage = fixed_stage(level);
    const Budget of_level = budget.at_most(kChecksForALevel);
    std::erase_if(level.runs, [&](const NamedRun& run) { return !winning_run(stage, run, of_level); });
}

SharedPackFile home_of(const PackFile& file, const SharedPackFile& campaign, const Library& library) {
    const auto may_be_home = [id = file.id()](const std::string& other) {
        return id == other || id.starts_with(other + "-");
    };
    if (may_be_home(campaign->id()) && has_every_level(*campaign, file.pack)) return campaign;
    for (const PackLabel& label : library.labels()) {
        SharedPackFile installed = may_be_home(label.id) ? Library::open(label.path).file : nullptr;
        const bool is_older =
            installed && label.id == file.id() && installed->pack.details.revision < file.pack.details.revision;
        if (installed && !is_older && has_every_level(*installed, file.pack)) return installed;
    }
    return nullptr;
}

std::vector<FriendRun> table_of(const Progress& progress, const Level& level, const Stage& stage) {
    std::vector<FriendRun> runs = progress.friends_on(fingerprint(level));
    std::stable_sort(runs.begin(), runs.end(), [&stage](const FriendRun& a, const FriendRun& b) {
        return measure_of(stage, a.ticks, a.moves) < measure_of(stage, b.ticks, b.moves);
    });
    return runs;
}

}  // namespace granary
