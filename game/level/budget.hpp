#pragma once

#include <functional>

namespace granary {

/// How long work may go on. Long work calls `allows` every few milliseconds, and gives up once it says no.
class Budget {
public:
    /// Takes the share of the work that is done, in thousandths.
    using Check = std::function<bool(int)>;

    Budget() = default;  ///< no limit
    explicit Budget(Check check) : check_(std::move(check)) {}

    bool allows(int thousandths_done) const { return !check_ || check_(thousandths_done); }

private:
    Check check_;
};

/// Asks a budget only now and then, so that it can stand in an inner loop.
class Pacer {
public:
    explicit Pacer(const Budget& budget) : budget_(budget) {}

    void set_progress(int thousandths_done) { thousandths_done_ = thousandths_done; }

    /// `work` is in units of about a tile looked at.
    bool allows(int work = 1) {
        constexpr int work_between_checks = 1 << 14;
        work_ += work;
        if (work_ < work_between_checks) return true;
        if (!budget_.allows(thousandths_done_)) return false;
        work_ = 0;
        return true;
    }

private:
    const Budget& budget_;
    int work_ = 0;
    int thousandths_done_ = 0;
};

}  // namespace granary
