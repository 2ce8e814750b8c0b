#pragma once

#include <optional>
#include <string>

#include "engine/platform/jobs.hpp"
#include "game/files/strings.hpp"
#include "game/level/stage.hpp"

namespace granary {

/// The count of a stage's routes, worked out in the background.
class RouteTally {
public:
    RouteTally(SharedStage stage, engine::Jobs& jobs);

    /// Once a frame. True while it counts.
    bool work();
    void cancel();
    void restart();

    bool is_counting() const { return job_ && !job_->is_cancelled(); }
    bool was_cancelled() const { return was_cancelled_; }
    int percent_done() const { return job_ ? job_->percent_done() : 0; }
    const std::optional<std::string>& digits() const { return digits_; }
    /// The count, the progress, or why there is neither.
    std::string text(const Strings& strings) const;

private:
    engine::Jobs& jobs_;
    SharedStage stage_;
    std::optional<std::string> digits_;
    bool was_cancelled_ = false;
    std::optional<engine::Job<std::optional<std::string>>> job_;
};

/// "109,956 routes" or, past `most_digits`, the exact number of digits.
std::string count_text(const Strings& strings, const std::string& digits, std::size_t most_digits);

}  // namespace granary
