#pragma once

namespace granary {

/// The version of the rules that a pack is played under. A later format moves the pieces of an earlier one exactly as
/// that did, so a recording plays alike in both; it may add pieces, and score differently.
using Format = int;

inline constexpr Format kFormat1 = 1;
inline constexpr Format kFormat2 = 2;  ///< objects, the step rules, `time: none` and a new score
inline constexpr Format kNewestFormat = kFormat2;

}  // namespace granary
