#pragma once

#include "engine/ui/layout.hpp"
#include "game/view/palette.hpp"

// The sizes that all screens share, in layout units.
namespace granary {

using engine::Columns;
using engine::Grid;
using engine::Rows;

/// The window is at least this large, except on a phone.
inline constexpr Point kLeastScreen{1000, 720};
/// In pixels: a new window, and a screenshot.
inline constexpr engine::Cell kUsualWindow{1280, 720};

inline constexpr double kGapTight = 4;
inline constexpr double kGapSmall = 8;
inline constexpr double kGap = 12;
inline constexpr double kGapWide = 16;
inline constexpr double kGapLarge = 24;

inline constexpr double kTextTiny = 14;
inline constexpr double kTextKey = 15;
inline constexpr double kTextNote = 16;
inline constexpr double kTextSmall = 17;
inline constexpr double kTextLabel = 18;
inline constexpr double kTextBody = 20;
inline constexpr double kTextLead = 21;
inline constexpr double kTextLarge = 23;
inline constexpr double kTextHeading = 30;

inline constexpr double kLineHeight = 24;     ///< one line of small text
inline constexpr double kLeadHeight = 30;     ///< one line of body text
inline constexpr double kCompactHeight = 34;  ///< a control in a crowded panel
inline constexpr double kControlHeight = 42;
inline constexpr double kButtonHeight = 48;  ///< the buttons that end a dialog
inline constexpr double kToolHeight = 56;    ///< an icon above a label
inline constexpr double kHeadingHeight = 42;
inline constexpr double kButtonWidth = 160;

inline constexpr double kIconSmall = 20;
inline constexpr double kIcon = 28;
inline constexpr double kIconMedium = 32;
inline constexpr double kIconLarge = 36;

inline constexpr double kRadiusSmall = 8;
inline constexpr double kRadius = 10;
inline constexpr double kWellPadding = 6;

constexpr TextStyle note_text(Align align = Align::left) { return {kTextNote, palette::kBark, align}; }
constexpr TextStyle small_text(Align align = Align::left) { return {kTextSmall, palette::kBark, align}; }
constexpr TextStyle label_text(Align align = Align::left) { return {kTextLabel, palette::kInk, align}; }
constexpr TextStyle body_text(Align align = Align::left) { return {kTextBody, palette::kInk, align}; }
constexpr TextStyle heading_text(Align align = Align::left) { return {kTextHeading, palette::kInk, align}; }
/// On a dark bar.
constexpr TextStyle bar_text(Align align = Align::left) { return {kTextBody - 1, palette::kCream, align}; }

}  // namespace granary
