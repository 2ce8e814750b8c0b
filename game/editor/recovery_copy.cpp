#include "game/editor/recovery_copy.hpp"

#include <utility>

#include "game/level/message.hpp"

namespace granary {

RecoveryCopy::RecoveryCopy(engine::Jobs& jobs, Path player_folder, std::shared_ptr<RecoverySlot> slot)
    : jobs_(jobs), player_folder_(std::move(player_folder)) {
    shared_->slot = std::move(slot);
}

void RecoveryCopy::discard(std::uint64_t revision) {
    copying_.reset();
    copied_revision_ = revision;
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->slot) std::exchange(shared_->slot, nullptr)->clear();
}

bool RecoveryCopy::follow(std::uint64_t revision, const Home& home, const std::function<Writer()>& writer,
                          Clock::time_point now) {
    constexpr std::chrono::milliseconds between_copies(500);
    try {
        if (take_if_done(copying_)) is_failing_ = false;
    } catch (const Failure&) {
        if (!std::exchange(is_failing_, true)) throw;
    }
    if (copying_) return true;
    if (copied_revision_ == revision) return false;
    if (now - last_copy_ < between_copies) return true;

    last_copy_ = now;
    copied_revision_ = revision;
    copying_ =
        jobs_.start([shared = shared_, folder = player_folder_, home, write = writer()](const engine::Budget& budget) {
            const std::string bytes = write();
            // Asked under the lock, so that no copy appears after it was discarded.
            const std::scoped_lock lock(shared->mutex);
            if (!budget.allows(0)) return false;
            if (!shared->slot) shared->slot = RecoverySlot::claim(folder);
            shared->slot->write(bytes, home);
            return true;
        });
    return true;
}

}  // namespace granary
