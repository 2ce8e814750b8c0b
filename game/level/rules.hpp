#pragma once

#include <cstddef>
#include <cstdint>

// Stored recordings depend on every rule here. Once a format is released, changing one means a new format.
namespace granary::rules {

inline constexpr int kFormat = 1;
inline constexpr int kTicksPerSecond = 60;
inline constexpr int kMazeTicksPerTile = 10;

inline constexpr int kTilesPerDefaultSecond = 5;
inline constexpr int kLeastDefaultSeconds = 30;
inline constexpr int kSlackExtraSeconds = 5;

inline constexpr int kScoreAreaBonus = 100;

}  // namespace granary::rules

namespace granary::limits {

inline constexpr std::size_t kFileBytes = std::size_t{64} << 20U;
inline constexpr std::size_t kYamlValues = 200'000;
inline constexpr std::size_t kLevels = 5'000;
inline constexpr int kSide = 2'048;
inline constexpr int kLeastGeneratedSide = 5;
inline constexpr std::int64_t kPackTiles = 64'000'000;
inline constexpr int kSeconds = 999'999;
inline constexpr std::size_t kSearchBytes = std::size_t{2} << 30U;

}  // namespace granary::limits
