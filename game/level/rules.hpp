#pragma once

#include "engine/core/geometry.hpp"
#include "game/level/format.hpp"

// Stored recordings depend on every rule here. Once a format is released, changing one means a new format.
namespace granary::rules {

inline constexpr int kTicksPerSecond = 60;
inline constexpr int kClockTicks = 10 * kTicksPerSecond;
inline constexpr int kMostTicksLeft = 1 << 30;

// Lengths are in 1/3840 of a tile, speeds in those a tick, and accelerations in those a tick more each tick.
using engine::Fixed;
using engine::Vec;

inline constexpr int kMazeTicksPerTile = 10;
inline constexpr engine::Cell kMazeWaking{48, 48};  ///< how near, in tiles, the mouse wakes a creature
inline constexpr int kTrapPeriod = 120;
inline constexpr int kTrapWarningTicks = 30;
inline constexpr int kTrapShutTicks = 36;
inline constexpr Fixed kCatWalkSpeed = 296;   // 13 ticks a tile
inline constexpr Fixed kCatChaseSpeed = 350;  // 11
inline constexpr Fixed kCatReach = 2300;
inline constexpr int kCatSight = 6;
inline constexpr int kCatPauseTicks = 30;
inline constexpr int kCatEatingTicks = 3 * kTicksPerSecond;
inline constexpr int kSlideTicksPerTile = 6;  ///< of the mouse or a sack, from the first ice on
inline constexpr int kTomTicksPerTile = 6;
inline constexpr int kTomSteps = 2;

inline constexpr engine::Cell kSideWaking{14, 9};
inline constexpr Vec kMouseSize{2560, 3200};
inline constexpr Fixed kBigMouseHeight = 5600;
inline constexpr Fixed kRunSpeed = 448;
inline constexpr Fixed kGroundAcceleration = 64;
inline constexpr Fixed kGroundFriction = 112;
inline constexpr Fixed kAirAcceleration = 56;
inline constexpr Fixed kAirFriction = 40;
inline constexpr Fixed kJumpSpeed = 1170;
inline constexpr Fixed kRiseGravity = 54;
inline constexpr Fixed kReleasedGravity = 162;  ///< while rising with the key let go
inline constexpr Fixed kApexGravity = 32;       ///< slower than kApexSpeed with the key held, which gives time to aim
inline constexpr Fixed kApexSpeed = 160;
inline constexpr Fixed kFallGravity = 72;
inline constexpr Fixed kTopFallSpeed = 1100;
inline constexpr Fixed kClimbSpeed = 320;
inline constexpr int kLedgeGraceTicks = 6;
inline constexpr int kJumpBufferTicks = 5;
inline constexpr Fixed kCornerNudge = 1000;  ///< sideways, round a ceiling's corner
inline constexpr Fixed kLedgeNudge = 800;    ///< up onto a ledge
inline constexpr Fixed kTouchMargin = 400;   ///< of a tile that is taken or reached
inline constexpr Vec kTrapSize{2400, 1400};
inline constexpr int kShieldTicks = 2 * kTicksPerSecond;
inline constexpr int kComingBackTicks = 40;

inline constexpr Fixed kStompDepth = 1200;
inline constexpr Vec kTurtleSize{3000, 2400};
inline constexpr Fixed kTurtleSpeed = 112;
inline constexpr Fixed kShellSpeed = 704;
inline constexpr int kShellGraceTicks = 14;
inline constexpr Vec kGhostSize{2600, 2800};
inline constexpr Vec kGhostSpeed{150, 90};
inline constexpr Fixed kGhostAcceleration = 4;
inline constexpr int kGhostClosingTicks = 16;  ///< it aims for the speed that would bring it to the mouse in so many
inline constexpr Vec kEmberSize{1400, 1400};
inline constexpr Fixed kEmberSpeed = 768;
inline constexpr Fixed kEmberBounce = 640;
inline constexpr int kEmberTicks = 75;
inline constexpr int kMostEmbers = 2;

inline constexpr int kTilesPerDefaultSecond = 5;
inline constexpr int kLeastDefaultSeconds = 30;
inline constexpr int kSlackExtraSeconds = 5;

inline constexpr int kScoreAreaBonus = 100;

/// The points for each of these.
struct Scoring {
    int grain;
    int creature;
    int all_grain;  ///< of a level that has some
    int sack;       ///< that is stored
};

constexpr Scoring scoring_of(Format format) {
    constexpr std::array<Scoring, kNewestFormat> by_format{{{1, 2, 0, 0}, {10, 20, 100, 50}}};
    return by_format[static_cast<std::size_t>(format - kFormat1)];
}

}  // namespace granary::rules
