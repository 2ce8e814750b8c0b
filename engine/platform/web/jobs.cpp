#include "engine/platform/jobs.hpp"

#include <emscripten/fiber.h>

#include <algorithm>
#include <array>

// Each job is a fiber on the one thread. It hands the thread back inside its budget's check, once its turn is over.
namespace engine {
namespace {

using Clock = std::chrono::steady_clock;

class Fiber {
public:
    Fiber(JobState& state, std::function<void(const Budget&)> work) : state_(state), work_(std::move(work)) {
        emscripten_fiber_init(&own_, &Fiber::run, this, stack_.data(), stack_.size(), own_frames_.data(),
                              own_frames_.size());
    }

    bool has_begun() const { return end_of_turn_ != Clock::time_point{}; }

    void take_turn(Clock::time_point end) {
        end_of_turn_ = end;
        emscripten_fiber_init_from_current_context(&caller_, caller_frames_.data(), caller_frames_.size());
        emscripten_fiber_swap(&caller_, &own_);
    }

private:
    static constexpr std::size_t kStackBytes = std::size_t{1} << 20U;
    static constexpr std::size_t kFrameBytes = std::size_t{1} << 17U;  // for the locals of suspended functions

    static void run(void* fiber) {
        Fiber& self = *static_cast<Fiber*>(fiber);
        self.work();
        emscripten_fiber_swap(&self.own_, &self.caller_);  // for good: a fiber may not return
    }

    void work() {
        try {
            work_(Budget([this](int thousandths) {
                state_.thousandths_done = thousandths;
                if (Clock::now() >= end_of_turn_) emscripten_fiber_swap(&own_, &caller_);
                return !state_.is_cancelled;
            }));
        } catch (...) {
            state_.failure = std::current_exception();
        }
        work_ = nullptr;
        state_.is_done = true;
    }

    JobState& state_;
    std::function<void(const Budget&)> work_;
    Clock::time_point end_of_turn_;
    emscripten_fiber_t own_{};
    emscripten_fiber_t caller_{};
    alignas(16) std::array<char, kStackBytes> stack_;
    alignas(16) std::array<char, kFrameBytes> own_frames_;
    alignas(16) std::array<char, kFrameBytes> caller_frames_;
};

}  // namespace

struct Jobs::Running {
    std::shared_ptr<JobState> state;
    std::unique_ptr<Fiber> fiber;
};

Jobs::Jobs() = default;

Jobs::~Jobs() {
    for (const Running& job : running_) job.state->is_cancelled = true;
    while (!running_.empty()) finish(*running_.back().state);
}

/// A new job goes first: most are short, and the player waits for them.
void Jobs::launch(std::shared_ptr<JobState> state, std::function<void(const Budget&)> work) {
    auto fiber = std::make_unique<Fiber>(*state, std::move(work));
    const auto begun =
        std::find_if(running_.begin(), running_.end(), [](const Running& job) { return job.fiber->has_begun(); });
    running_.insert(begun, {std::move(state), std::move(fiber)});
}

bool Jobs::give_time(Clock::duration time) {
    const bool has_work = !running_.empty();
    for (const auto end = Clock::now() + time; !running_.empty() && Clock::now() < end;) {
        running_.front().fiber->take_turn(end);
        std::rotate(running_.begin(), running_.begin() + 1, running_.end());
        if (running_.back().state->is_done) running_.pop_back();
    }
    return has_work;
}

void Jobs::finish(const JobState& state) {
    const auto job = std::find_if(running_.begin(), running_.end(),
                                  [&state](const Running& each) { return each.state.get() == &state; });
    if (job == running_.end()) return;
    job->fiber->take_turn(Clock::time_point::max());
    running_.erase(job);
}

}  // namespace engine
