#include "game/files/progress.hpp"

#include <limits>
#include <span>
#include <tuple>

#include "game/files/values.hpp"
#include "game/files/yaml_text.hpp"
#include "game/level/recording.hpp"

namespace granary {
namespace {

using Packs = std::map<std::string, PackProgress>;
constexpr std::int64_t kProgressFormat = 2;  // adds the ids of levels

struct NameList {
    const char* field;
    std::set<std::string> PackProgress::* names;
};

constexpr std::array kNameLists{
    NameList{"assisted", &PackProgress::assisted}, NameList{"skipped", &PackProgress::skipped},
    NameList{"won-ids", &PackProgress::won_ids}, NameList{"skipped-ids", &PackProgress::skipped_ids}};

struct Damaged : std::exception {};

void keep_best(PackProgress& pack, const std::string& fingerprint, const Record& win) {
    Record& best = pack.records.try_emplace(fingerprint, win).first->second;
    // Scores of two formats can't be compared, so that of the later one stands.
    const auto [format, score] = std::max(std::pair(best.format, best.score), std::pair(win.format, win.score));
    const bool has_all_grain = best.has_all_grain || win.has_all_grain;
    if (win.ticks < best.ticks) best = win;
    best.format = format;
    best.score = score;
    best.has_all_grain = has_all_grain;
}

void keep_best(std::vector<Run>& runs, const Run& run) {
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

const YamlNode& field(const YamlNode& map, std::string_view name, YamlNode::Kind kind) {
    const YamlNode* const node = map.find(name);
    if (node == nullptr || node->kind != kind) throw Damaged();
    return *node;
}

const std::string& text(const YamlNode& map, std::string_view name) {
    return field(map, name, YamlNode::Kind::scalar).text;
}

template <class Int = int>
Int number(const YamlNode& map, std::string_view name) {
    const auto value = parse_digits(text(map, name));
    if (!value || !std::in_range<Int>(*value)) throw Damaged();
    return static_cast<Int>(*value);
}

/// A list that is left out is empty.
std::span<const YamlNode> list(const YamlNode& map, std::string_view name) {
    return map.find(name) == nullptr ? std::span<const YamlNode>() : field(map, name, YamlNode::Kind::list).children;
}

/// Takes in what it can, as it goes, so that the records before any damage are kept.
void merge(Packs& packs, const YamlNode& root) {
    for (const YamlNode& node : field(root, "packs", YamlNode::Kind::list).children) {
        PackProgress& pack = packs[text(node, "id")];
        for (const NameList& names : kNameLists) {
            for (const YamlNode& level : list(node, names.field)) (pack.*names.names).insert(level.text);
        }
        for (const YamlNode& record : list(node, "records")) {
            keep_best(pack, text(record, "level"),
                      {number(record, "score"), number(record, "ticks"), text(record, "recording"),
                       number(record, "format"), text(record, "all-grain") == "true"});
        }
        for (const YamlNode& run : list(node, "runs"))
            keep_best(pack.runs, {number<std::int64_t>(run, "started"), number<std::int64_t>(run, "total"),
                                  number(run, "levels")});
    }
}

std::string progress_text(const Packs& packs) {
    std::string text = fmt::format("format: {}\npacks:\n", kProgressFormat);
    for (const auto& [id, pack] : packs) {
        text += fmt::format("  - id: {}\n", scalar_text(id));
        if (!pack.records.empty()) text += "    records:\n";
        for (const auto& [fingerprint, record] : pack.records) {
            text +=
                fmt::format("      - {{level: {}, score: {}, ticks: {}, all-grain: {}, format: {}, recording: {}}}\n",
                            scalar_text(fingerprint), record.score, record.ticks, record.has_all_grain, record.format,
                            scalar_text(record.recording));
        }
        for (const NameList& names : kNameLists) {
            if (!(pack.*names.names).empty()) text += fmt::format("    {}:\n", names.field);
            for (const std::string& name : pack.*names.names) text += fmt::format("      - {}\n", scalar_text(name));
        }
        if (!pack.runs.empty()) text += "    runs:\n";
        for (const Run& run : pack.runs)
            text += fmt::format("      - {{started: {}, total: {}, levels: {}}}\n", run.started, run.total, run.levels);
    }
    return text;
}

Path lock_path(const Path& file) { return file.parent_path() / ".progress.lock"; }

}  // namespace

Progress::Progress(const Path& player_folder) : path_(player_folder / "progress.yaml") { load(); }

const Record* Progress::record(const std::string& pack, const std::string& fingerprint) const {
    const auto progress = packs_.find(pack);
    if (progress == packs_.end()) return nullptr;
    const auto found = progress->second.records.find(fingerprint);
    return found == progress->second.records.end() ? nullptr : &found->second;
}

std::vector<Run> Progress::runs(const std::string& pack) const {
    return packs_.contains(pack) ? packs_.at(pack).runs : std::vector<Run>();
}

bool Progress::has_skipped(const std::string& pack, const std::string& fingerprint, const std::string& id) const {
    return packs_.contains(pack) &&
           (packs_.at(pack).skipped.contains(fingerprint) || packs_.at(pack).skipped_ids.contains(id));
}

void Progress::add_skip(const std::string& pack, const std::string& fingerprint, const std::string& id) {
    if (!id.empty()) packs_[pack].skipped_ids.insert(id);
    packs_[pack].skipped.insert(fingerprint);
    save();
}

void Progress::add_win(const std::string& pack, const std::string& fingerprint, const Record& win,
                       const std::string& id) {
    if (!id.empty()) packs_[pack].won_ids.insert(id);
    keep_best(packs_[pack], fingerprint, win);
    save();
}

void Progress::add_assisted_win(const std::string& pack, const std::string& fingerprint, const std::string& id) {
    if (!id.empty()) packs_[pack].won_ids.insert(id);
    packs_[pack].assisted.insert(fingerprint);
    save();
}

bool Progress::has_won(const std::string& pack, const std::string& fingerprint, const std::string& id) const {
    const auto progress = packs_.find(pack);
    return progress != packs_.end() &&
           (progress->second.records.contains(fingerprint) || progress->second.assisted.contains(fingerprint) ||
            progress->second.won_ids.contains(id));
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
    keep_best(packs_[pack].runs, run);
    save();
}

/// Throws where the file must be left alone: it can't be read or moved, or a newer game wrote it.
void Progress::merge_file() {
    if (!file_exists(path_)) return;
    const SourceText source(read_file(path_));
    try {
        Findings ignored;
        const auto root = parse_yaml(source, ignored);
        if (!root) throw Damaged();
        if (number(*root, "format") > kProgressFormat) throw Failure("progress.newer", {{"file", path_.string()}});
        lacks_ids_ = lacks_ids_ || number(*root, "format") == 1;
        merge(packs_, *root);
    } catch (const Damaged&) {
        const Path aside = unused_path(path_.parent_path() / "progress-damaged.yaml");
        std::error_code error;
        std::filesystem::rename(path_, aside, error);
        if (error) throw Failure("file.cannot-write", {{"file", aside.string()}, {"cause", error.message()}});
        notices_.push_back({"progress.damaged", {{"file", aside.string()}}});
        if (!packs_.empty()) write_file(path_, progress_text(packs_));
    }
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
        write_file(path_, progress_text(packs_));
    } catch (const Failure& failure) {
        notices_.push_back(failure.message());
    }
}

}  // namespace granary
