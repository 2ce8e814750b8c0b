#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "game/files/disk.hpp"
#include "game/level/format.hpp"
#include "game/level/message.hpp"

namespace granary {

/// A level's best score and its fastest run, which may be different runs.
struct Record {
    std::int64_t score = 0;
    int ticks = 0;
    std::string recording;
    Format format = kFormat1;  ///< the rules that the score was made under

    bool has_all_grain = false;  ///< in any winning run

    friend bool operator==(const Record&, const Record&) = default;
};

/// One go through a pack of new mazes, as far as it got.
struct Run {
    std::int64_t started = 0;  ///< in milliseconds since 1970, which also tells runs apart
    std::int64_t total = 0;
    int levels = 0;

    friend bool operator==(const Run&, const Run&) = default;
};

struct PackProgress {
    std::map<std::string, Record> records;  ///< by the level's fingerprint
    std::set<std::string> assisted;         ///< the fingerprints of levels won with help, which sets no record
    std::set<std::string> skipped;
    std::vector<Run> runs;  ///< the best first
};

/// The player's wins, kept in progress.yaml. Nothing here throws: what goes wrong becomes a notice, and play goes on.
class Progress {
public:
    static constexpr std::size_t kRunsKept = 10;

    explicit Progress(const Path& player_folder);

    /// With help or without.
    bool has_won(const std::string& pack, const std::string& fingerprint) const;
    /// Null where the level has not been won without help.
    const Record* record(const std::string& pack, const std::string& fingerprint) const;
    bool has_skipped(const std::string& pack, const std::string& fingerprint) const;
    std::vector<Run> runs(const std::string& pack) const;

    /// Each is on disk when it returns.
    void add_win(const std::string& pack, const std::string& fingerprint, const Record& win);
    void add_assisted_win(const std::string& pack, const std::string& fingerprint);
    void add_skip(const std::string& pack, const std::string& fingerprint);
    void add_run(const std::string& pack, const Run& run);

    /// What the player has yet to be told.
    std::vector<Message> take_notices() { return std::exchange(notices_, {}); }

private:
    void load();
    void merge_file();
    void save();

    Path path_;
    std::map<std::string, PackProgress> packs_;
    std::vector<Message> notices_;
};

}  // namespace granary
