#pragma once

namespace granary {

/// What the solver may take for granted about a piece without playing it. It can call a level unwinnable only on
/// grounds that every piece in the level grants, and a piece grants none unless it says so.
struct Assumptions {
    /// It never takes the mouse through a wall or a locked door, nor opens one, but as keys and burrows do.
    bool keeps_walls = false;
    /// It never moves the mouse faster than running does, and gives no time, but as a clock does.
    bool keeps_pace = false;
    /// It does the same whenever the mouse comes: no more than the keys in hand and the clocks taken bear on it.
    bool is_timeless = false;
    /// From the side it gives the mouse no foothold and no lift, but as `game/solver/side/jump_model.cpp` says.
    bool keeps_jumps = false;

    friend constexpr Assumptions operator&(Assumptions a, Assumptions b) {
        return {a.keeps_walls && b.keeps_walls, a.keeps_pace && b.keeps_pace, a.is_timeless && b.is_timeless,
                a.keeps_jumps && b.keeps_jumps};
    }
    friend constexpr bool operator==(Assumptions, Assumptions) = default;
};

/// Ground, pick-ups and the like.
inline constexpr Assumptions kStill{.keeps_walls = true, .keeps_pace = true, .is_timeless = true, .keeps_jumps = true};
/// What moves, or keeps a beat of its own, and takes the mouse nowhere.
inline constexpr Assumptions kHazard{.keeps_walls = true, .keeps_pace = true};
/// The same, for one that the model of jumps knows.
inline constexpr Assumptions kModelledHazard{.keeps_walls = true, .keeps_pace = true, .keeps_jumps = true};
/// What takes the mouse along, faster than it runs.
inline constexpr Assumptions kConveyor{.keeps_walls = true, .keeps_jumps = true};

}  // namespace granary
