#pragma once

#include <string>
#include <vector>

#include "game/world/world.hpp"

namespace granary {

/// The last seconds, in which the clock ticks aloud and the HUD turns red.
inline constexpr int kHurrySeconds = 10;

/// Chooses the sounds of an attempt.
class SoundCues {
public:
    SoundCues() = default;
    explicit SoundCues(Theme theme) : theme_(theme) {}

    /// Once a tick, after `step`. Returns names in assets/sounds.
    std::vector<std::string> observe(const World& world, const Events& events);
    /// Whether the music should be: in the last seconds, in a chase, and for a moment after one.
    bool is_tense() const { return is_tense_; }

private:
    std::string footstep_on(Tile tile);
    std::string grain_note_at(int tick);
    void follow_tension(const World& world);

    Theme theme_ = Theme::hedge;
    bool is_tense_ = false;
    int ticks_until_calm_ = 0;
    int steps_ = 0;
    int grain_streak_ = 0;
    int last_grain_tick_ = 0;
};

}  // namespace granary
