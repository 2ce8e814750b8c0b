#pragma once

#include <array>

#include "game/files/built_in_ids.hpp"

namespace granary {

struct FirstLevel {
    const char* fingerprint;
    const char* id;
    int par;  ///< in seconds
};

/// Each level of the campaign that progress of format 1 was made in. It never changes.
inline constexpr auto kFirstCampaign = std::to_array<FirstLevel>({
    {"cbed26807158685b", "first-crumbs", 8},
    {"d7fbbd1149d9fab3", "old-orchard", 9},
    {"d36a91172adea06e", "three-lanes", 11},
    {"03ea4909fada82ac", "broken-comb", 16},
    {"d3a34273ff4b67ae", "snail-shell", 19},
    {"1d896e2ef431c16b", "ripples", 22},
    {"5081e068a93e5ec0", "big-carp", 26},
    {"61feda81962bd522", "eight-gardens", 31},
    {"b2cb23f5fa0ec62d", "so-near", 41},
    {"f26446f81a217a7e", "four-winds", 56},
    {"6f367e8edde62283", "over-the-threshold", 18},
    {"4c9249d64c9ac69a", "hay-hills", 21},
    {"46117af7c53a5b3d", "between-the-boards", 19},
    {"25291ed8a7587d49", "up-to-the-hayloft", 28},
    {"1b569f600707a24e", "rotten-floor", 23},
    {"9f74a2f88a853956", "watch-your-paws", 22},
    {"49a90368ad23d768", "turtle-skittles", 25},
    {"c5efaf4f9c76280b", "big-appetite", 19},
    {"8ded2151fafa3d6c", "lights-out", 31},
    {"fe2f46c369131c57", "ember-alley", 24},
    {"9ecea976fa2892ad", "the-spare-key", 30},
    {"1586e7c73f572be1", "weathervane", 37},
    {"96f7eccac78eca2c", "after-the-rain", 15},
    {"d9e2000f2d126f35", "the-farmers-key", 15},
    {"beca09a7ac384928", "the-hourglass", 18},
    {"7c67a567bce4154b", "molehills", 16},
    {"d97799bf9bbceb92", "the-threshing-floor", 22},
    {"19d668b178a8eb23", "the-farm-cats", 25},
    {"c615c0a17b054ea3", "muddy-paws", 35},
    {"cf44706560021e91", "the-windmill", 35},
    {"9a6cd8ac8eff49ae", "the-warren", 39},
    {"77cc2fe9760fa680", "the-big-dipper", 14},
    {"d18403b05e0ec491", "twelve-vaults", 30},
    {"6039620746d6acd0", "battering-shell", 35},
    {"beaee91867a36ca4", "the-leaking-cask", 26},
    {"f12bca390f332780", "two-locks", 40},
    {"08a93454f1ae23fb", "there-and-back", 54},
    {"0e61fdf68711ccd5", "the-dry-well", 33},
    {"4d6488f7de1aa8f9", "the-last-drop", 39},
    {"5ab3ff78761160cd", "borrowed-time", 53},
    {"86628b314b49d9f0", "the-great-cat", 40},
    {"a46535e1f1069518", "the-last-door", 65},
});

}  // namespace granary
