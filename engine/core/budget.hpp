#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>

namespace engine {

/// How long work may go on. Long work calls `allows` every millisecond or two, and gives up once it says no.
/// Copies draw on the same allowance.
class Budget {
public:
    /// Takes the share of the work that is done, in thousandths.
    using Check = std::function<bool(int)>;
    static constexpr int kAllDone = 1000;

    explicit Budget(Check check) : check_(std::make_shared<Check>(std::move(check))) {}

    /// A start for the limits below, and for work that only its caller can end.
    static Budget unlimited() {
        return Budget([](int /*done*/) { return true; });
    }

    bool allows(int thousandths_done) const { return (*check_)(thousandths_done); }

    /// This budget, but for no more than so many checks. That counts work, so every machine gets equally far.
    Budget at_most(std::int64_t checks) const {
        return Budget([whole = *this, checks](int done) mutable { return whole.allows(done) && --checks >= 0; });
    }

    /// This budget, but for no longer than `time` from now.
    Budget for_at_most(std::chrono::steady_clock::duration time) const {
        return Budget([whole = *this, end = std::chrono::steady_clock::now() + time](int done) {
            return whole.allows(done) && std::chrono::steady_clock::now() < end;
        });
    }

    /// This budget, for one of `count` equal parts of the work.
    Budget for_part(std::size_t index, std::size_t count) const {
        return Budget([whole = *this, done = static_cast<int>(kAllDone * index / count)](int /*done*/) {
            return whole.allows(done);
        });
    }

private:
    std::shared_ptr<Check> check_;
};

/// Asks a budget only now and then, so that it can stand in an inner loop.
class Pacer {
public:
    explicit Pacer(Budget budget) : budget_(std::move(budget)) {}

    void set_progress(int thousandths_done) { thousandths_done_ = thousandths_done; }

    /// `work` is in units of about a tile looked at. After a refusal it asks every time.
    bool allows(int work = 1) {
        constexpr int work_between_checks = 1 << 12;
        work_ += work;
        if (work_ < work_between_checks) return true;
        const bool is_allowed = budget_.allows(thousandths_done_);
        work_ = is_allowed ? 0 : work_between_checks;
        return is_allowed;
    }

private:
    Budget budget_;
    int work_ = 0;
    int thousandths_done_ = 0;
};

}  // namespace engine
