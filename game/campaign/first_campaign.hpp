#pragma once

#include <array>
#include <utility>

namespace granary {

/// The fingerprint and the id of each level of the campaign that progress of format 1 was made in. It never changes.
inline constexpr auto kFirstCampaign = std::to_array<std::pair<const char*, const char*>>({
    {"cbed26807158685b", "first-crumbs"},
    {"d7fbbd1149d9fab3", "old-orchard"},
    {"d36a91172adea06e", "three-lanes"},
    {"03ea4909fada82ac", "broken-comb"},
    {"d3a34273ff4b67ae", "snail-shell"},
    {"1d896e2ef431c16b", "ripples"},
    {"5081e068a93e5ec0", "big-carp"},
    {"61feda81962bd522", "eight-gardens"},
    {"b2cb23f5fa0ec62d", "so-near"},
    {"f26446f81a217a7e", "four-winds"},
    {"6f367e8edde62283", "over-the-threshold"},
    {"4c9249d64c9ac69a", "hay-hills"},
    {"46117af7c53a5b3d", "between-the-boards"},
    {"25291ed8a7587d49", "up-to-the-hayloft"},
    {"1b569f600707a24e", "rotten-floor"},
    {"9f74a2f88a853956", "watch-your-paws"},
    {"49a90368ad23d768", "turtle-skittles"},
    {"c5efaf4f9c76280b", "big-appetite"},
    {"8ded2151fafa3d6c", "lights-out"},
    {"fe2f46c369131c57", "ember-alley"},
    {"9ecea976fa2892ad", "the-spare-key"},
    {"1586e7c73f572be1", "weathervane"},
    {"96f7eccac78eca2c", "after-the-rain"},
    {"d9e2000f2d126f35", "the-farmers-key"},
    {"beca09a7ac384928", "the-hourglass"},
    {"7c67a567bce4154b", "molehills"},
    {"d97799bf9bbceb92", "the-threshing-floor"},
    {"19d668b178a8eb23", "the-farm-cats"},
    {"c615c0a17b054ea3", "muddy-paws"},
    {"cf44706560021e91", "the-windmill"},
    {"9a6cd8ac8eff49ae", "the-warren"},
    {"77cc2fe9760fa680", "the-big-dipper"},
    {"d18403b05e0ec491", "twelve-vaults"},
    {"6039620746d6acd0", "battering-shell"},
    {"beaee91867a36ca4", "the-leaking-cask"},
    {"f12bca390f332780", "two-locks"},
    {"08a93454f1ae23fb", "there-and-back"},
    {"0e61fdf68711ccd5", "the-dry-well"},
    {"4d6488f7de1aa8f9", "the-last-drop"},
    {"5ab3ff78761160cd", "borrowed-time"},
    {"86628b314b49d9f0", "the-great-cat"},
    {"a46535e1f1069518", "the-last-door"},
});

}  // namespace granary
