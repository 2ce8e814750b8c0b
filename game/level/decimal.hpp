#pragma once

#include <compare>
#include <cstdint>

namespace granary {

/// A decimal number, kept in millionths so that the rules need no floating point.
struct Decimal {
    static constexpr std::int64_t kOne = 1'000'000;
    std::int64_t millionths = 0;

    friend constexpr auto operator<=>(const Decimal&, const Decimal&) = default;
};

}  // namespace granary
