#pragma once

// The ids that the game's own levels keep their progress under, and that no installed pack may take.
namespace granary {

inline constexpr const char* kCampaignId = "campaign";
inline constexpr const char* kClassicId = "classic";
inline constexpr const char* kDailyId = "granary-daily";

}  // namespace granary
