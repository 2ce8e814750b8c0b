#pragma once

#include <cstddef>
#include <cstdint>

// The most that is taken on. Raising one is safe; lowering one would refuse stored packs.
namespace granary::limits {

inline constexpr std::size_t kFileBytes = std::size_t{64} << 20U;
inline constexpr std::size_t kBackupBytes = 2 * kFileBytes;  ///< all of a player's files, unpacked
inline constexpr std::size_t kYamlValues = 200'000;
inline constexpr std::size_t kLevels = 5'000;
inline constexpr int kSide = 2'048;
inline constexpr int kLeastGeneratedSide = 5;
inline constexpr std::int64_t kPackTiles = 64'000'000;
inline constexpr int kCreatures = 100'000;
inline constexpr std::size_t kObjects = 10'000;
inline constexpr std::size_t kRuns = 100;  ///< of friends, on one level
inline constexpr int kSeconds = 999'999;
inline constexpr std::uint64_t kCount = 9'999'999;
/// A browser has addresses of 32 bits, and a phone gives it a few hundred megabytes.
inline constexpr std::size_t kSearchBytes = (sizeof(void*) > 4 ? std::size_t{2048} : std::size_t{128}) << 20U;

}  // namespace granary::limits
