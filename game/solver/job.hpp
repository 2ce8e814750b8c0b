#pragma once

#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <future>

#include "game/level/budget.hpp"

namespace granary {

inline Budget budget_for(std::chrono::steady_clock::duration time) {
    return Budget([end = std::chrono::steady_clock::now() + time](int /*done*/) {
        return std::chrono::steady_clock::now() < end;
    });
}

/// Ends after `time`, or when `whole` does, which must outlive it.
inline Budget at_most(std::chrono::steady_clock::duration time, const Budget& whole) {
    return Budget([&whole, own = budget_for(time)](int done) { return whole.allows(done) && own.allows(done); });
}

/// For one of many levels: a few seconds, within `whole`, whose progress it reports.
inline Budget share_of(const Budget& whole, std::size_t index, std::size_t count) {
    return Budget([own = at_most(std::chrono::seconds(5), whole),
                   done = static_cast<int>(1000 * index / count)](int /*done*/) { return own.allows(done); });
}

/// Work on a thread of its own. It must own what it reads. Destroying the job cancels it and waits.
template <class Result>
class Job {
public:
    /// `work` takes a Budget, which ends when `limit` does or the job is cancelled.
    template <class Work>
    Job(Work work, Budget limit)
        : result_(std::async(std::launch::async, [this, work = std::move(work), limit = std::move(limit)] {
              // On Linux this lowers one thread alone, so that frames come before searches.
              setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 10);
              return work(Budget([&](int thousandths) {
                  thousandths_ = thousandths;
                  return !is_cancelled_ && limit.allows(thousandths);
              }));
          })) {}
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    ~Job() { cancel(); }

    void cancel() { is_cancelled_ = true; }
    bool is_cancelled() const { return is_cancelled_; }
    bool is_done() const { return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
    int percent_done() const { return thousandths_ / 10; }
    /// Once only. Waits for the end, and throws what the work threw.
    Result take() { return result_.get(); }

private:
    std::atomic<bool> is_cancelled_ = false;
    std::atomic<int> thousandths_ = 0;
    std::future<Result> result_;  // last, so that the thread ends before what it uses
};

}  // namespace granary
