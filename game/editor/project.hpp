#pragma once

#include "game/editor/document.hpp"
#include "game/editor/proofs.hpp"
#include "game/files/pack_store.hpp"
#include "game/files/recovery.hpp"
#include "game/solver/job.hpp"

namespace granary {

/// What an editor starts from.
struct Draft {
    Pack pack;
    std::size_t level = 0;
    SharedPackFile original{};  ///< the text whose comments and layout are kept
    Home home{};
    std::shared_ptr<RecoverySlot> recovered{};

    /// `path` may be empty.
    static Draft blank(const Path& path = {});
    static Draft of_file(SharedPackFile file, std::size_t level = 0);
    /// The player's own copy of a built-in pack: it has no file yet, and not the pack's id.
    static Draft copy_of(SharedPackFile file, std::size_t level = 0);
    static Draft of_level(Level level);
    static Draft of_recovery(std::shared_ptr<RecoverySlot> slot);
};

/// A document and its life on disk: saving, and the recovery copy.
class Project {
public:
    using Clock = std::chrono::steady_clock;

    Project(Draft draft, Path player_folder);

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    const Path& path() const { return home_.path; }
    const SharedPackFile& original() const { return original_; }
    const OwnWins& own_wins() const { return own_wins_; }
    void add_own_win(const Level& level, std::string recording) {
        own_wins_[fingerprint(level)] = std::move(recording);
    }

    /// Whether another program has written the file since it was opened or saved.
    bool is_changed_outside() const;
    /// Returns the backup's path if comments were lost. If it throws, the file and the edits are as they were.
    std::optional<Path> save(const Path& path);
    /// The edits are not wanted.
    void discard_recovery();
    /// Once a frame; it never waits. True while a copy is owed. Throws the first Failure of a run of them.
    bool keep_recovery(Clock::time_point now);

private:
    void collect_recovery();

    Document document_;
    SharedPackFile original_;
    Home home_;
    Path player_folder_;
    OwnWins own_wins_;
    std::shared_ptr<RecoverySlot> slot_;
    std::uint64_t copied_revision_ = 0;
    Clock::time_point last_copy_;
    bool is_failing_ = false;
    std::optional<Job<void>> copying_;
};

}  // namespace granary
