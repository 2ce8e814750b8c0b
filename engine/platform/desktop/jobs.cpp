#include "engine/platform/jobs.hpp"

#include <thread>

#include "engine/platform/desktop/threads.hpp"

// Each job has a thread of its own.
namespace engine {

struct Jobs::Running {
    std::shared_ptr<JobState> state;
    std::thread thread;
};

Jobs::Jobs() = default;

Jobs::~Jobs() {
    for (const Running& job : running_) job.state->is_cancelled = true;
    for (Running& job : running_) job.thread.join();
}

void Jobs::launch(std::shared_ptr<JobState> state, std::function<void(const Budget&)> work) {
    for (Running& job : running_) {
        if (job.state->is_done) job.thread.join();
    }
    std::erase_if(running_, [](const Running& job) { return !job.thread.joinable(); });

    std::thread thread([&shared = *state, work = std::move(work)]() mutable {
        put_thread_in_background();
        try {
            work(Budget([&shared](int thousandths) {
                shared.thousandths_done = thousandths;
                return !shared.is_cancelled;
            }));
        } catch (...) {
            shared.failure = std::current_exception();
        }
        work = nullptr;  // what it owns goes first, so that joining a job that is done takes no time
        shared.is_done = true;
    });
    running_.push_back({std::move(state), std::move(thread)});
}

bool Jobs::give_time(std::chrono::steady_clock::duration /*time*/) { return false; }

void Jobs::finish(const JobState& state) {
    const auto job = std::find_if(running_.begin(), running_.end(),
                                  [&state](const Running& each) { return each.state.get() == &state; });
    if (job == running_.end()) return;
    job->thread.join();
    running_.erase(job);
}

}  // namespace engine
