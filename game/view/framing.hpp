#pragma once

#include "game/view/palette.hpp"

// How the cameras frame and follow the mouse. None of it bears on play.
// A pull is the share of the remaining way that is made up in a tick.
namespace granary::framing {

// From above, in layout units.
inline constexpr double kLargestMazeTile = 112;
inline constexpr double kLargestPhoneMazeTile = 72;
inline constexpr double kLeastWholeMazeTile = 32;  ///< a maze that would need smaller ones scrolls
inline constexpr double kDenseDisplayScale = 1.5;  ///< up to this scale, that least size stays the same in pixels
inline constexpr double kScrollingMazeTile = 52;
inline constexpr double kPhoneMazeTile = 38;
inline constexpr double kNightMazeTile = 68;
inline constexpr double kPhoneNightTile = 44;
inline constexpr double kMazePull = 0.14;

// In 3D, in tiles.
inline constexpr double kEyeBehind = 2.3;
inline constexpr double kEyeHeight = 1.6;
inline constexpr double kHazeStart = 7;
inline constexpr int kFarthest = 26;
inline constexpr double kTurnPull = 0.2;
inline constexpr double kHorizon = 0.3;       ///< of the picture's height, from its top
inline constexpr double kFocalLength = 0.78;  ///< in heights of the picture

// From the side, in tiles but for the first three.
inline constexpr double kSideTile = 72;
inline constexpr double kPhoneSideTile = 40;
inline constexpr double kThumbRoom = 200;  ///< what a phone's pad covers
inline constexpr double kLead = 2.2;       ///< how far the camera looks ahead
inline constexpr double kLeadGain = 0.6;   ///< for each tile that the mouse runs
inline constexpr double kAboveFeet = 1.3;  ///< where it rests
inline constexpr double kJumpRoom = 4;     ///< how high the mouse rises before it follows
inline constexpr double kAcrossPull = 0.16;
inline constexpr double kUpDownPull = 0.08;
inline constexpr double kFarBelow = 1.5;
inline constexpr double kFarBelowPull = 0.14;
inline constexpr int kLookDownSpeed = 900;  ///< in the rules' units: it looks ahead of a faster fall
inline constexpr double kLookDownTicks = 40;

// In the editor and on the routes screen.
inline constexpr double kFullSizeTile = 48;  ///< in layout units
inline constexpr double kZoomStep = 1.3;
inline constexpr double kPanShare = 0.2;      ///< of the window's height, for a press
inline constexpr double kCursorMargin = 1.5;  ///< in tiles, kept in view round the cursor

}  // namespace granary::framing
