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

inline constexpr Fixed kIceAcceleration = 14;
inline constexpr Fixed kIceFriction = 8;
inline constexpr Fixed kSpringSpeed = 1620;
inline constexpr int kSpringGraceTicks = 5;  ///< in which a bounce rises as if the key were held
inline constexpr int kBoardCrackTicks = kTicksPerSecond / 2;
inline constexpr int kBoardGoneTicks = 2 * kTicksPerSecond;
inline constexpr int kBurrowTicks = 18;
inline constexpr int kBurrowShieldTicks = 40;
inline constexpr std::size_t kMostFalseWallsAtOnce = 4096;
inline constexpr int kLiftWidth = 2;
inline constexpr int kLiftTicksPerTile = 30;
inline constexpr int kLiftRestsInAWay = 16;  ///< it spends one such part of its time at each end
inline constexpr Fixed kLiftThickness = 1400;
inline constexpr Fixed kMostLentSpeed = 512;

inline constexpr int kGripTicks = 72;  ///< of hanging on timber; scampering uses two a tick
inline constexpr Fixed kGripBraking = 220;
inline constexpr Fixed kScamperSpeed = 384;
inline constexpr Fixed kSlipSpeed = 300;
inline constexpr Fixed kLedgeHopSpeed = 700;
inline constexpr int kLedgeHopTicks = 7;
inline constexpr Fixed kLeapReach = 700;
inline constexpr int kLeapGraceTicks = 6;
inline constexpr Fixed kLeapSpeed = 1100;
inline constexpr int kLeapSteeredTicks = 9;  ///< so that a key still held towards the wall doesn't spoil it

inline constexpr Vec kTomSize{6000, 4000};
inline constexpr Fixed kTomPace = 288;
inline constexpr Fixed kTomClimbSpeed = 900;
inline constexpr int kTomGroundReach = 5;  ///< in rows from the mouse's feet
inline constexpr Fixed kTomWakingDistance = 5 * engine::kTile / 2;
inline constexpr int kTomCrouchTicks = 32;
inline constexpr int kTomPounceTicks = 22;
inline constexpr int kTomSetBack = 10;  ///< in tiles behind a checkpoint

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
