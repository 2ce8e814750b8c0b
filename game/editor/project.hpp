#pragma once

#include "game/editor/document.hpp"
#include "game/editor/draft.hpp"
#include "game/editor/proofs.hpp"
#include "game/editor/recovery_copy.hpp"
#include "game/files/pack_store.hpp"

namespace granary {

/// A document and its life on disk: saving, and the recovery copy. All of it is done in the background.
/// A save writes the file at once with the proofs that are known, then proves the other edited levels, and then
/// writes the file again with their proofs.
class Project {
public:
    struct Saved {
        Path path;
        std::optional<Path> backup;  ///< where comments were lost
    };

    Project(Draft draft, Path player_folder, engine::Jobs& jobs);

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    const Path& path() const { return home_.path; }
    const SharedPackFile& original() const { return original_; }
    ProofCache& proofs() { return *proofs_; }

    /// Whether another program has written the file since it was opened or saved.
    bool is_changed_outside() const;
    /// Saves the document as it is now.
    void start_saving(const Path& path);
    /// Once a frame; it never waits. Returns a save once its file is written. If it throws a Failure, the file and the
    /// edits are as they were.
    std::optional<Saved> follow_saving();
    bool is_writing() const { return queued_ || writing_; }
    bool is_proving() const { return proving_.has_value(); }
    /// The file gets the proofs that are found so far.
    void stop_proving();

    /// Gives the text of the document as it is now, with the proofs that are known. Any thread may call it.
    RecoveryCopy::Writer writer() const;
    /// The edits are not wanted.
    void discard_recovery() { recovery_.discard(document_.revision()); }
    /// Once a frame; it never waits. True while a copy is owed. Throws the first Failure of a run of them.
    bool keep_recovery(RecoveryCopy::Clock::time_point now);

private:
    struct Save {
        std::shared_ptr<const Pack> pack;
        Path path;
        Document::Version version = 0;
        bool only_adds_proofs = false;
    };

    void start_writing();
    void queue_proofs();

    engine::Jobs& jobs_;
    Document document_;
    SharedPackFile original_;
    std::shared_ptr<const Pack> proved_as_is_;  // its levels need no new proof; may be null
    Home home_;
    std::shared_ptr<ProofCache> proofs_ = std::make_shared<ProofCache>();
    RecoveryCopy recovery_;
    std::optional<Save> queued_;
    Save latest_;  // the one being written, or last written
    std::optional<engine::Job<std::optional<StoredPack>>> writing_;
    std::optional<engine::Job<bool>> proving_;
};

}  // namespace granary
