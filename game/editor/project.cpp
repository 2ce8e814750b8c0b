#include "game/editor/project.hpp"

#include <utility>

#include "engine/core/random.hpp"
#include "game/editor/new_levels.hpp"
#include "game/files/pack_writer.hpp"

namespace granary {
namespace {

using namespace std::chrono_literals;

std::uint64_t fingerprint_of(std::string_view bytes) { return engine::Hash().add(bytes).value(); }

const Pack* pack_in(const SharedPackFile& file) { return file ? &file->pack : nullptr; }

}  // namespace

Draft Draft::blank(const Path& path) {
    Draft draft = of_level(starting_level());
    if (!path.empty()) draft.home.path = std::filesystem::absolute(path);
    return draft;
}

Draft Draft::of_file(SharedPackFile file, std::size_t level) {
    Home home{std::filesystem::absolute(file->path), fingerprint_of(file->bytes())};
    return {file->pack, level, std::move(file), std::move(home)};
}

Draft Draft::copy_of(SharedPackFile file, std::size_t level) {
    Draft draft{file->pack, level, std::move(file)};
    draft.pack.details.id.clear();
    return draft;
}

Draft Draft::of_level(Level level) {
    level.origin.reset();
    Draft draft{{{}, {std::move(level)}}};
    set_format(draft.pack, kNewestFormat);
    return draft;
}

Draft Draft::of_recovery(std::shared_ptr<RecoverySlot> slot) {
    const SharedPackFile file = read_pack(slot->path());
    return {file->pack, 0, file, slot->home(), std::move(slot)};
}

Project::Project(Draft draft, Path player_folder)
    : document_(std::move(draft.pack), draft.level),
      original_(std::move(draft.original)),
      home_(std::move(draft.home)),
      player_folder_(std::move(player_folder)),
      slot_(std::move(draft.recovered)) {
    if (slot_) document_.mark_unsaved();
}

bool Project::is_changed_outside() const {
    return file_exists(home_.path) && fingerprint_of(read_file(home_.path)) != home_.fingerprint;
}

std::optional<Path> Project::save(const Path& path) {
    document_.finish_step();
    const Pack proved = with_renewed_proofs(document_.pack(), pack_in(original_), own_wins_, budget_for(3s));
    StoredPack stored = store_pack(proved, original_.get(), path);
    home_ = {std::filesystem::absolute(path), fingerprint_of(stored.bytes)};
    document_.mark_saved();
    discard_recovery();
    return std::move(stored.backup);
}

void Project::discard_recovery() {
    copying_.reset();
    if (slot_) std::exchange(slot_, nullptr)->clear();
    copied_revision_ = document_.revision();
}

void Project::collect_recovery() {
    try {
        copying_->take();
        copying_.reset();
        is_failing_ = false;
    } catch (const Failure&) {
        copying_.reset();
        if (!std::exchange(is_failing_, true)) throw;
    }
}

bool Project::keep_recovery(Clock::time_point now) {
    if (copying_ && copying_->is_done()) collect_recovery();
    if (copying_) return true;
    if (!document_.is_edited()) discard_recovery();
    if (copied_revision_ == document_.revision()) return false;
    if (now - last_copy_ < 500ms) return true;

    last_copy_ = now;
    copied_revision_ = document_.revision();
    // While the job runs, only it touches `slot_`.
    copying_.emplace(
        [this, pack = document_.pack(), own_wins = own_wins_, home = home_](const Budget& budget) {
            if (!slot_) slot_ = RecoverySlot::claim(player_folder_);
            const Pack proved = with_renewed_proofs(pack, pack_in(original_), own_wins, budget);
            slot_->write(write_pack(proved, original_.get()).bytes, home);
        },
        budget_for(200ms));
    return true;
}

}  // namespace granary
