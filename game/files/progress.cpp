#include "game/files/progress.hpp"

#include <limits>

#include "game/files/values.hpp"
#include "game/files/yaml_text.hpp"
#include "game/level/recording.hpp"

namespace granary {
namespace {

using Packs = std::map<std::string, PackProgress>;
constexpr std::int64_t kProgressFormat = 1;

struct Damaged : std::exception {};

void keep_best(PackProgress& pack, const std::string& fingerprint, const Record& win) {
    Record& best = pack.records.try_emplace(fingerprint, win).first->second;
    const std::int64_t score = std::max(best.score, win.score);
    if (win.ticks < best.ticks) best = win;
    best.score = score;
}

const YamlNode& field(const YamlNode& map, std::string_view name, YamlNode::Kind kind) {
    const YamlNode* const node = map.find(name);
    if (node == nullptr || node->kind != kind) throw Damaged();
    return *node;
}

const std::string& text(const YamlNode& map, std::string_view name) {
    return field(map, name, YamlNode::Kind::scalar).text;
}

int number(const YamlNode& map, std::string_view name) {
    const auto value = parse_digits(text(map, name));
    if (!value || *value > std::numeric_limits<int>::max()) throw Damaged();
    return static_cast<int>(*value);
}

/// Takes in what it can, as it goes, so that the records before any damage are kept.
void merge(Packs& packs, const YamlNode& root) {
    for (const YamlNode& node : field(root, "packs", YamlNode::Kind::list).children) {
        PackProgress& pack = packs[text(node, "id")];
        const auto best_run = parse_digits(text(node, "best-run"));
        if (!best_run) throw Damaged();
        pack.best_run = std::max(pack.best_run, static_cast<std::int64_t>(*best_run));
        if (const YamlNode* const assisted = node.find("assisted")) {
            for (const YamlNode& level : assisted->children) pack.assisted.insert(level.text);
        }
        for (const YamlNode& record : field(node, "records", YamlNode::Kind::list).children) {
            keep_best(pack, text(record, "level"),
                      {number(record, "score"), number(record, "ticks"), text(record, "recording"),
                       number(record, "format")});
        }
    }
}

std::string progress_text(const Packs& packs) {
    std::string text = fmt::format("format: {}\npacks:\n", kProgressFormat);
    for (const auto& [id, pack] : packs) {
        text += fmt::format("  - id: {}\n    best-run: {}\n    records:{}\n", scalar_text(id), pack.best_run,
                            pack.records.empty() ? " []" : "");
        for (const auto& [fingerprint, record] : pack.records) {
            text += fmt::format("      - {{level: {}, score: {}, ticks: {}, format: {}, recording: {}}}\n",
                                scalar_text(fingerprint), record.score, record.ticks, record.format,
                                scalar_text(record.recording));
        }
        if (!pack.assisted.empty()) text += "    assisted:\n";
        for (const std::string& fingerprint : pack.assisted)
            text += fmt::format("      - {}\n", scalar_text(fingerprint));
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

std::int64_t Progress::best_run(const std::string& pack) const {
    const auto progress = packs_.find(pack);
    return progress == packs_.end() ? 0 : progress->second.best_run;
}

void Progress::add_win(const std::string& pack, const std::string& fingerprint, const Record& win) {
    keep_best(packs_[pack], fingerprint, win);
    save();
}

void Progress::add_assisted_win(const std::string& pack, const std::string& fingerprint) {
    packs_[pack].assisted.insert(fingerprint);
    save();
}

bool Progress::has_won(const std::string& pack, const std::string& fingerprint) const {
    const auto progress = packs_.find(pack);
    return progress != packs_.end() &&
           (progress->second.records.contains(fingerprint) || progress->second.assisted.contains(fingerprint));
}

void Progress::add_run(const std::string& pack, std::int64_t total) {
    packs_[pack].best_run = std::max(best_run(pack), total);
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
