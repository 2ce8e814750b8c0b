#pragma once

#include <algorithm>
#include <chrono>

namespace engine {

/// Turns passing time into whole ticks, and says how far into the next one a frame falls.
class TickClock {
public:
    explicit TickClock(int ticks_per_second) : ticks_per_second_(ticks_per_second) {}

    /// How many ticks to run. After a stall the game slows down, rather than run on unseen.
    int advance(std::chrono::nanoseconds elapsed) {
        constexpr std::chrono::nanoseconds longest_frame = std::chrono::milliseconds(100);
        owed_ += std::min(elapsed, longest_frame).count() * ticks_per_second_;
        const auto ticks = static_cast<int>(owed_ / std::nano::den);
        owed_ %= std::nano::den;
        return ticks;
    }

    /// From 0 to 1: where to draw between the last two ticks.
    double blend() const { return static_cast<double>(owed_) / std::nano::den; }

private:
    std::int64_t ticks_per_second_;
    std::int64_t owed_ = 0;  // in billionths of a tick
};

}  // namespace engine
