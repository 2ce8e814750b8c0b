#include "game/files/progress.hpp"

#include <algorithm>
#include <tuple>

#include "game/files/progress_text.hpp"
#include "game/level/limits.hpp"

namespace granary {
namespace {

/// Friends' runs belong to no pack, and are kept as if they were one.
constexpr const char* kFriendsId = "granary-friends";

Message damage_notice(const Path& file, const ProgressReading& reading) {
    return {"progress.damaged", {{"file", shown_path(file)}, {"kept", reading.records}, {"lost", reading.lost}}};
}

Path lock_path(const Path& file) { return file.parent_path() / ".progress.lock"; }

}  // namespace

void PackProgress::keep_best(const std::string& fingerprint, const Record& win) {
    Record& best = records.try_emplace(fingerprint, win).first->second;
    // Scores of two formats can't be compared, so that of the later one stands.
    const auto [format, score] = std::max(std::pair(best.format, best.score), std::pair(win.format, win.score));
    const bool has_all_grain = best.has_all_grain || win.has_all_grain;
    const int moves = best.moves == 0 || win.moves == 0 ? best.moves + win.moves : std::min(best.moves, win.moves);
    if (win.ticks < best.ticks) best = win;
    best.moves = moves;
    best.format = format;
    best.score = score;
    best.has_all_grain = has_all_grain;
}

void PackProgress::keep_best(const FriendRun& run) {
    const auto is_better = [](const FriendRun& a, const FriendRun& b) {
        return std::tie(a.moves, a.ticks) < std::tie(b.moves, b.ticks);
    };
    std::map<std::string, FriendRun>& table = friends[run.level];
    // Runs without a name may be of different friends.
    const std::string who = run.by.empty() ? "\n" + run.recording : run.by;
    if (FriendRun& best = table.try_emplace(who, run).first->second; is_better(run, best)) best = run;
    if (table.size() <= limits::kRuns) return;
    table.erase(std::max_element(table.begin(), table.end(),
                                 [&](const auto& a, const auto& b) { return is_better(a.second, b.second); }));
}

void PackProgress::keep_best(const Run& run) {
    const auto same =
        std::find_if(runs.begin(), runs.end(), [&run](const Run& kept) { return kept.started == run.started; });
    if (same == runs.end()) {
        runs.push_back(run);
    } else if (run.total > same->total) {
        *same = run;
    }
    std::sort(runs.begin(), runs.end(),
              [](const Run& a, const Run& b) { return std::tie(b.total, a.started) < std::tie(a.total, b.started); });
    runs.resize(std::min(runs.size(), Progress::kRunsKept));
}

Progress::Progress(const Path& player_folder) : path_(player_folder / path_from(kFileName)) { load(); }

const PackProgress& Progress::of_pack(const std::string& pack) const {
    static const PackProgress none{};
    const auto found = packs_.find(pack);
    return found == packs_.end() ? none : found->second;
}

const Record* Progress::record(const std::string& pack, const std::string& fingerprint) const {
    const auto& records = of_pack(pack).records;
    const auto found = records.find(fingerprint);
    return found == records.end() ? nullptr : &found->second;
}

std::vector<Run> Progress::runs(const std::string& pack) const { return of_pack(pack).runs; }

bool Progress::has_skipped(const std::string& pack, const std::string& fingerprint, const std::string& id) const {
    return of_pack(pack).skipped.contains(fingerprint) || of_pack(pack).skipped_ids.contains(id);
}

void Progress::add_skip(const std::string& pack, const std::string& fingerprint, const std::string& id) {
    if (!id.empty()) packs_[pack].skipped_ids.insert(id);
    packs_[pack].skipped.insert(fingerprint);
    save();
}

void Progress::add_win(const std::string& pack, const std::string& fingerprint, const Record& win,
                       const std::string& id) {
    if (!id.empty()) packs_[pack].won_ids.insert(id);
    packs_[pack].keep_best(fingerprint, win);
    save();
}

void Progress::add_assisted_win(const std::string& pack, const std::string& fingerprint, const std::string& id) {
    if (!id.empty()) packs_[pack].won_ids.insert(id);
    packs_[pack].assisted.insert(fingerprint);
    save();
}

void Progress::add_rewound_win(const std::string& pack, const std::string& fingerprint, bool has_all_grain,
                               const std::string& id) {
    packs_[pack].rewound.insert(fingerprint);
    if (has_all_grain) packs_[pack].rewound_with_grain.insert(fingerprint);
    add_assisted_win(pack, fingerprint, id);
}

RewoundWins Progress::rewound_wins(const std::string& pack, const std::string& fingerprint) const {
    return {of_pack(pack).rewound.contains(fingerprint), of_pack(pack).rewound_with_grain.contains(fingerprint)};
}

bool Progress::has_won(const std::string& pack, const std::string& fingerprint, const std::string& id) const {
    const PackProgress& known = of_pack(pack);
    return known.records.contains(fingerprint) || known.assisted.contains(fingerprint) || known.won_ids.contains(id);
}

void Progress::add_ids(const std::string& pack, const std::vector<Names>& levels) {
    bool has_added = false;
    for (const auto& [fingerprint, id] : levels) {
        if (has_won(pack, fingerprint)) has_added = packs_[pack].won_ids.insert(id).second || has_added;
        if (has_skipped(pack, fingerprint)) has_added = packs_[pack].skipped_ids.insert(id).second || has_added;
    }
    if (has_added) save();
}

void Progress::add_run(const std::string& pack, const Run& run) {
    packs_[pack].keep_best(run);
    save();
}

std::vector<FriendRun> Progress::friends_on(const std::string& fingerprint) const {
    std::vector<FriendRun> runs;
    const auto& friends = of_pack(kFriendsId).friends;
    if (!friends.contains(fingerprint)) return runs;
    for (const auto& [name, run] : friends.at(fingerprint)) runs.push_back(run);
    return runs;
}

void Progress::add_friends(const std::vector<FriendRun>& runs) {
    for (const FriendRun& run : runs) packs_[kFriendsId].keep_best(run);
    if (!runs.empty()) save();
}

void Progress::copy_wins(const std::string& from_pack, const std::string& to_pack) {
    if (!knows(from_pack)) return;
    const PackProgress from = packs_.at(from_pack);
    PackProgress& to = packs_[to_pack];
    for (const auto& [fingerprint, record] : from.records) to.keep_best(fingerprint, record);
    for (const auto names :
         {&PackProgress::assisted, &PackProgress::rewound, &PackProgress::rewound_with_grain, &PackProgress::won_ids})
        (to.*names).insert((from.*names).begin(), (from.*names).end());
    save();
}

bool Progress::has_seen_scene(const std::string& pack, const std::string& id) const {
    return of_pack(pack).scenes_seen.contains(id);
}

void Progress::add_scene_seen(const std::string& pack, const std::string& id) {
    packs_[pack].scenes_seen.insert(id);
    save();
}

void Progress::add_records(const std::string& pack, const std::map<std::string, Record>& records) {
    for (const auto& [fingerprint, record] : records) packs_[pack].keep_best(fingerprint, record);
    if (!records.empty()) save();
}

std::size_t Progress::merge(const SourceText& source, const Path& name) {
    const ProgressReading reading = merge_progress(packs_, source);
    if (reading.format > kProgressFormat) throw Failure("backup.newer", {{"file", shown_path(name)}});
    if (reading.lost > 0) notices_.push_back(damage_notice(name, reading));
    lacks_ids_ = lacks_ids_ || reading.format == 1;
    save();
    return reading.records;
}

/// Throws where the file must be left alone: it can't be read or moved, or a newer game wrote it.
void Progress::merge_file() {
    if (!file_exists(path_)) return;
    std::string bytes = read_file(path_);
    if (!bytes.empty() && bytes == merged_bytes_) return;
    const ProgressReading reading = merge_progress(packs_, SourceText(bytes));
    if (reading.format > kProgressFormat) throw Failure("progress.newer", {{"file", shown_path(path_)}});
    lacks_ids_ = lacks_ids_ || reading.format == 1;
    if (reading.lost == 0) {
        merged_bytes_ = std::move(bytes);
        return;
    }
    const Path aside = unused_path(path_.parent_path() / "progress-damaged.yaml");
    write_file(aside, bytes);
    notices_.push_back(damage_notice(aside, reading));
    write();
}

void Progress::write() {
    std::string bytes = progress_text(packs_);
    write_file(path_, bytes);
    merged_bytes_ = std::move(bytes);
}

void Progress::load() {
    const FileLock lock(lock_path(path_), FileLock::Wait::yes);
    try {
        merge_file();
    } catch (const Failure& failure) {
        notices_.push_back(failure.message());
    }
}

/// Reads the file again first, so that two copies of the game keep each other's records.
void Progress::save() {
    const FileLock lock(lock_path(path_), FileLock::Wait::yes);
    try {
        merge_file();
        write();
    } catch (const Failure& failure) {
        notices_.push_back(failure.message());
    }
}

}  // namespace granary
