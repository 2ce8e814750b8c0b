#pragma once

#include <chrono>
#include <mutex>

#include "engine/platform/jobs.hpp"
#include "game/files/recovery.hpp"

namespace granary {

/// Keeps a copy of unsaved work on disk, written in the background.
class RecoveryCopy {
public:
    using Clock = std::chrono::steady_clock;
    /// Gives the pack's bytes. It runs in the background.
    using Writer = std::function<std::string()>;

    /// `slot` is null unless the work came from one.
    RecoveryCopy(engine::Jobs& jobs, Path player_folder, std::shared_ptr<RecoverySlot> slot);

    /// Once a frame; it never waits. True while a copy of that revision is owed. `writer` is asked only when a copy is
    /// due. Throws the first Failure of a run of them.
    bool follow(std::uint64_t revision, const Home& home, const std::function<Writer()>& writer, Clock::time_point now);
    /// Nothing up to that revision needs a copy.
    void discard(std::uint64_t revision);

private:
    struct Shared {
        std::mutex mutex;
        std::shared_ptr<RecoverySlot> slot;
    };

    engine::Jobs& jobs_;
    Path player_folder_;
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    std::uint64_t copied_revision_ = 0;
    Clock::time_point last_copy_;
    bool is_failing_ = false;
    std::optional<engine::Job<bool>> copying_;
};

}  // namespace granary
