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

}  // namespace granary
