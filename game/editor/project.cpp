#include "game/editor/project.hpp"

#include <utility>

#include "game/files/pack_writer.hpp"

namespace granary {

Project::Project(Draft draft, Path player_folder, engine::Jobs& jobs)
    : jobs_(jobs),
      document_(std::move(draft.pack), draft.level),
      original_(std::move(draft.original)),
      home_(std::move(draft.home)),
      recovery_(jobs, std::move(player_folder), draft.recovered) {
    // A recovery copy's levels may have been edited and not yet proved.
    if (original_ && !draft.recovered) proved_as_is_ = {original_, &original_->pack};
    if (draft.recovered) document_.mark_unsaved();
}

bool Project::is_changed_outside() const { return !writing_ && home_.is_changed(); }

void Project::start_saving(const Path& path) {
    document_.finish_step();
    proving_.reset();
    queued_ = {std::make_shared<const Pack>(document_.pack()), std::filesystem::absolute(path), document_.version()};
    if (!writing_) start_writing();
}

void Project::start_writing() {
    latest_ = *std::exchange(queued_, std::nullopt);
    writing_ = jobs_.start([save = latest_, home = home_, original = original_, as_is = proved_as_is_,
                            proofs = proofs_](const Budget& /*budget*/) -> std::optional<StoredPack> {
        if (save.only_adds_proofs && (!file_exists(home.path) || home.is_changed())) return std::nullopt;
        return store_pack(proofs->applied_to(*save.pack, as_is.get()), original.get(), save.path);
    });
}

void Project::queue_proofs() {
    queued_ = latest_;
    queued_->only_adds_proofs = true;
}

void Project::stop_proving() {
    if (!proving_) return;
    proving_.reset();
    queue_proofs();
}

std::optional<Project::Saved> Project::follow_saving() {
    if (take_if_done(proving_).value_or(false)) queue_proofs();
    if (queued_ && !writing_) start_writing();
    std::optional<StoredPack> stored = take_if_done(writing_).value_or(std::nullopt);
    if (!stored) return std::nullopt;
    home_ = Home::holding(stored->bytes, latest_.path);
    if (latest_.only_adds_proofs) return std::nullopt;

    document_.mark_saved(latest_.version);
    if (!document_.is_edited()) discard_recovery();
    if (!queued_) {
        proving_ = jobs_.start([pack = latest_.pack, as_is = proved_as_is_, proofs = proofs_](const Budget& budget) {
            return proofs->learn(*pack, as_is.get(), budget);
        });
    }
    return Saved{latest_.path, std::move(stored->backup)};
}

RecoveryCopy::Writer Project::writer() const {
    return [pack = document_.pack(), original = original_, as_is = proved_as_is_, proofs = proofs_] {
        return write_pack(proofs->applied_to(pack, as_is.get()), original.get()).bytes;
    };
}

bool Project::keep_recovery(RecoveryCopy::Clock::time_point now) {
    if (!document_.is_edited()) discard_recovery();
    return recovery_.follow(document_.revision(), home_, [this] { return writer(); }, now);
}

}  // namespace granary
