#pragma once

#include <atomic>
#include <exception>
#include <memory>
#include <optional>
#include <type_traits>
#include <vector>

#include "engine/core/budget.hpp"

// Long work, kept out of the way of the frames.
namespace engine {

/// What a job's owner and its work share.
struct JobState {
    std::atomic<bool> is_cancelled = false;
    std::atomic<bool> is_done = false;
    std::atomic<int> thousandths_done = 0;
    std::exception_ptr failure;
};

/// A handle on work in the background. Dropping it cancels the work, and never waits for it.
template <class Result>
class Job {
public:
    struct State : JobState {
        std::optional<Result> result;
    };

    explicit Job(std::shared_ptr<State> state) : state_(std::move(state)) {}
    Job(Job&&) noexcept = default;
    Job& operator=(Job&& other) noexcept {
        cancel();
        state_ = std::move(other.state_);
        return *this;
    }
    ~Job() { cancel(); }

    /// Its budget refuses from now on. It still ends with a result.
    void cancel() noexcept {
        if (state_) state_->is_cancelled = true;
    }
    bool is_cancelled() const { return state_->is_cancelled; }
    bool is_done() const { return state_->is_done; }
    int percent_done() const { return state_->thousandths_done / (Budget::kAllDone / 100); }

    /// Once it is done. Throws what the work threw.
    Result& result() const {
        if (state_->failure) std::rethrow_exception(state_->failure);
        return *state_->result;
    }

private:
    friend class Jobs;
    std::shared_ptr<State> state_;
};

/// If the job is done, ends it and returns its result, or throws what its work threw.
template <class Result>
std::optional<Result> take_if_done(std::optional<Job<Result>>& job) {
    if (!job || !job->is_done()) return std::nullopt;
    const Job<Result> done = std::move(*job);
    job.reset();
    return std::move(done.result());
}

/// Runs jobs. Only the thread of the frames may use it. When it goes, it cancels those that still run and waits.
class Jobs {
public:
    Jobs();
    Jobs(const Jobs&) = delete;
    Jobs& operator=(const Jobs&) = delete;
    ~Jobs();

    /// `work` takes a Budget, which ends when the job is cancelled. It may outlive the Job, so it must own what it
    /// reads.
    template <class Work, class Result = std::invoke_result_t<Work, const Budget&>>
    Job<Result> start(Work work) {
        const auto state = std::make_shared<typename Job<Result>::State>();
        launch(state, [&result = state->result, work = std::move(work)](const Budget& budget) {
            result.emplace(work(budget));
        });
        return Job<Result>(state);
    }

    /// For the rare result without which no frame can be drawn.
    template <class Result>
    Result& wait_for(const Job<Result>& job) {
        finish(*job.state_);
        return job.result();
    }

    /// Where there are no threads, the work goes on only in here, for about so long. True if it has had a turn.
    bool give_time(std::chrono::steady_clock::duration time);

private:
    struct Running;

    void launch(std::shared_ptr<JobState> state, std::function<void(const Budget&)> work);
    void finish(const JobState& state);

    std::vector<Running> running_;
};

}  // namespace engine
