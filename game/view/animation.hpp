#pragma once

#include <cmath>
#include <string>
#include <string_view>

namespace granary {

/// Sprites that take turns.
struct Animation {
    int frames;
    int ticks_a_frame;

    /// As in "turtle-2".
    std::string sprite(std::string_view name, int ticks) const {
        return std::string(name) + "-" + std::to_string(1 + (ticks / ticks_a_frame % frames));
    }
};

/// A value that swings to and fro.
struct Wave {
    double height;
    double speed;  ///< in radians a second
    double middle = 0;

    double at(double seconds, double phase = 0) const {
        return middle + (height * std::sin((seconds * speed) + phase));
    }
};

inline constexpr Animation kCheering{2, 12};

/// Whether a mouse that has stood for so long has its eyes shut.
constexpr bool is_blinking(int ticks_still) {
    constexpr int period = 170;
    constexpr int open_ticks = 160;
    return ticks_still % period > open_ticks;
}

inline constexpr Animation kFidgeting{2, 11};

/// Whether it is passing the time with its whiskers.
constexpr bool is_fidgeting(int ticks_still) {
    constexpr int period = 400;
    constexpr int patient_ticks = 310;
    return ticks_still % period > patient_ticks;
}

/// The end of the sprite's name for a mouse that has stood for so long.
inline std::string idle_pose(int ticks_still, bool is_calm) {
    if (!is_calm && is_fidgeting(ticks_still)) return kFidgeting.sprite("fidget", ticks_still);
    return is_blinking(ticks_still) ? "blink" : "idle";
}

}  // namespace granary
