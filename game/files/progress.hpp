#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "game/files/disk.hpp"
#include "game/files/source_text.hpp"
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
    int moves = 0;               ///< the fewest of any, under the step rules

    friend bool operator==(const Record&, const Record&) = default;
};

/// One go through a pack of new mazes, as far as it got.
struct Run {
    std::int64_t started = 0;  ///< in milliseconds since 1970, which also tells runs apart
    std::int64_t total = 0;
    int levels = 0;

    friend bool operator==(const Run&, const Run&) = default;
};

/// A friend's best run on a level, as its replay came out.
struct FriendRun {
    std::string level;  ///< its fingerprint
    std::string by;
    int ticks = 0;
    int moves = 0;  ///< in a step puzzle
    std::string recording;

    friend bool operator==(const FriendRun&, const FriendRun&) = default;
};

/// What wins with undo or rewind have earned on a level.
struct RewoundWins {
    bool has_any = false;
    bool has_all_grain = false;
};

struct PackProgress {
    std::map<std::string, Record> records;  ///< by the level's fingerprint
    std::set<std::string> assisted;         ///< the fingerprints of levels won with help, which sets no record
    std::set<std::string> skipped;
    std::set<std::string> rewound;             ///< those of `assisted` that had no help but going back
    std::set<std::string> rewound_with_grain;  ///< and took all the grain
    std::set<std::string> won_ids;             ///< of the levels that have one
    std::set<std::string> skipped_ids;
    std::set<std::string> scenes_seen;  ///< by the id of the level that each comes before
    std::vector<Run> runs;              ///< the best first

    std::map<std::string, std::map<std::string, FriendRun>> friends;  ///< by fingerprint and friend

    void keep_best(const FriendRun& run);
    void keep_best(const std::string& fingerprint, const Record& win);
    void keep_best(const Run& run);
};

/// The player's wins, kept in progress.yaml. Nothing here throws: what goes wrong becomes a notice, and play goes on.
class Progress {
public:
    static constexpr const char* kFileName = "progress.yaml";
    static constexpr std::size_t kRunsKept = 10;

    explicit Progress(const Path& player_folder);

    // In these, `id` is the level's own, and empty if it has none.
    /// With help or without: as the level is now, or as it was under that id.
    bool has_won(const std::string& pack, const std::string& fingerprint, const std::string& id = {}) const;
    /// Null where the level has not been won without help.
    const Record* record(const std::string& pack, const std::string& fingerprint) const;
    RewoundWins rewound_wins(const std::string& pack, const std::string& fingerprint) const;
    bool has_skipped(const std::string& pack, const std::string& fingerprint, const std::string& id = {}) const;
    std::vector<Run> runs(const std::string& pack) const;
    std::vector<FriendRun> friends_on(const std::string& fingerprint) const;
    bool has_seen_scene(const std::string& pack, const std::string& id) const;
    bool knows(const std::string& pack) const { return packs_.contains(pack); }

    /// Each is on disk when it returns.
    void add_win(const std::string& pack, const std::string& fingerprint, const Record& win,
                 const std::string& id = {});
    void add_assisted_win(const std::string& pack, const std::string& fingerprint, const std::string& id = {});
    void add_rewound_win(const std::string& pack, const std::string& fingerprint, bool has_all_grain,
                         const std::string& id = {});
    void add_skip(const std::string& pack, const std::string& fingerprint, const std::string& id = {});
    void add_run(const std::string& pack, const Run& run);
    void add_friends(const std::vector<FriendRun>& runs);
    void copy_wins(const std::string& from_pack, const std::string& to_pack);
    void add_scene_seen(const std::string& pack, const std::string& id);
    /// By fingerprint.
    void add_records(const std::string& pack, const std::map<std::string, Record>& records);
    /// Adds the wins of another progress file, and returns how many records it had. This alone throws a Failure, for
    /// one that a newer game wrote.
    std::size_t merge(const SourceText& source, const Path& name);

    struct Names {
        std::string fingerprint;
        std::string id;
    };
    /// What is known under each fingerprint becomes known under its id too.
    void add_ids(const std::string& pack, const std::vector<Names>& levels);
    /// Whether the file was of format 1 when it was opened.
    bool lacks_ids() const { return lacks_ids_; }

    /// What the player has yet to be told.
    std::vector<Message> take_notices() { return std::exchange(notices_, {}); }

private:
    /// Empty for a pack that it doesn't know.
    const PackProgress& of_pack(const std::string& pack) const;
    void load();
    void merge_file();
    void write();
    void save();

    Path path_;
    std::string merged_bytes_;  // the file as last seen, which needn't be read again
    bool lacks_ids_ = false;
    std::map<std::string, PackProgress> packs_;
    std::vector<Message> notices_;
};

}  // namespace granary
