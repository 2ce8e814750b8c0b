#pragma once

#include <optional>
#include <vector>

#include "game/level/rules.hpp"
#include "game/world/body.hpp"

namespace granary {

/// The best that a body can do from leaving the ground to landing again, were nothing in its way.
class Flight {
public:
    /// At most so fast upwards at the start and across at any time. It is followed until it has dropped by `depth`.
    static Flight of_mouse(Fixed up, Fixed across, Fixed depth);
    static Flight of_creature(Fixed across, Fixed depth);

    /// The greatest height at which it can be so far along, or further. Nothing beyond its range.
    std::optional<Fixed> height_at(Fixed distance) const {
        const auto ticks = static_cast<std::size_t>(engine::ceil_div(std::max(0, distance), across_));
        return ticks < heights_.size() ? std::optional(heights_[ticks]) : std::nullopt;
    }
    Fixed across() const { return across_; }
    Fixed top() const { return heights_.front(); }

private:
    template <class Gravity>
    Flight(Fixed speed, Fixed across, Fixed depth, const Gravity& gravity_at) : across_(across), heights_{0} {
        for (; heights_.back() >= -depth; speed = std::min(speed + gravity_at(speed), rules::kTopFallSpeed))
            heights_.push_back(heights_.back() - speed);
        for (std::size_t tick = heights_.size() - 1; tick-- > 0;)
            heights_[tick] = std::max(heights_[tick], heights_[tick + 1]);
    }

    Fixed across_;
    std::vector<Fixed> heights_;  // from each tick on
};

inline Flight Flight::of_mouse(Fixed up, Fixed across, Fixed depth) {
    // The weak pull at the top of a jump starts a tick early here, so that a slower start is never the better one.
    return {-up, across, depth, [](Fixed speed) {
                return speed >= rules::kApexSpeed                         ? rules::kFallGravity
                       : speed > -rules::kApexSpeed - rules::kRiseGravity ? rules::kApexGravity
                                                                          : rules::kRiseGravity;
            }};
}

inline Flight Flight::of_creature(Fixed across, Fixed depth) {
    return {0, across, depth, [](Fixed /*speed*/) { return rules::kFallGravity; }};
}

}  // namespace granary
