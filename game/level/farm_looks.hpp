#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The pictures that a journey can name.
namespace granary {

/// Each is the sprite `story-NAME`.
enum class StoryPicture : std::uint8_t {
    hungry,
    frost,
    old_tom,
    first_sack,
    barn_door,
    penned,
    wheat_sea,
    dizzy,
    mill_wind,
    flour,
    cellar_steps,
    marooned,
    first_snow,
    full_granary,
    cold_tom,
    peace
};

constexpr auto keywords(StoryPicture /*kind*/) {
    return std::to_array<std::string_view>({"hungry", "frost", "old-tom", "first-sack", "barn-door", "penned",
                                            "wheat-sea", "dizzy", "mill-wind", "flour", "cellar-steps", "marooned",
                                            "first-snow", "full-granary", "cold-tom", "peace"});
}

/// Each is the sprite `farm-NAME`. Home fills with the harvest, and a sign names the chapter of the nearest stone.
enum class Landmark : std::uint8_t {
    home,
    hedge_maze,
    barn,
    scarecrow,
    mill,
    cellar,
    pond,
    bridge,
    steps,
    waterfall,
    sign,
    green_tree,
    apple_tree,
    amber_tree,
    gold_tree,
    red_tree,
    bare_tree,
    poplar,
    pine,
    snowy_pine,
    green_shrub,
    amber_shrub,
    red_shrub,
    hedge_run,
    hedge_bend,
    fence,
    well,
    cart,
    haystack,
    hay_bale,
    sheaf,
    barrel,
    pumpkin,
    cabbage,
    toadstools,
    reeds,
    rock,
    sheep,
    hen,
    duck,
    crow
};

constexpr auto keywords(Landmark /*kind*/) {
    return std::to_array<std::string_view>(
        {"home",        "hedge-maze", "barn",      "scarecrow",  "mill",       "cellar",     "pond",
         "bridge",      "steps",      "waterfall", "sign",       "green-tree", "apple-tree", "amber-tree",
         "gold-tree",   "red-tree",   "bare-tree", "poplar",     "pine",       "snowy-pine", "green-shrub",
         "amber-shrub", "red-shrub",  "hedge-run", "hedge-bend", "fence",      "well",       "cart",
         "haystack",    "hay-bale",   "sheaf",     "barrel",     "pumpkin",    "cabbage",    "toadstools",
         "reeds",       "rock",       "sheep",     "hen",        "duck",       "crow"});
}

/// The first two are lines, and the others outlines.
enum class Landform : std::uint8_t { river, cliff, wheat, cabbages, pumpkins, yard };

constexpr auto keywords(Landform /*kind*/) {
    return std::to_array<std::string_view>({"river", "cliff", "wheat", "cabbages", "pumpkins", "yard"});
}

}  // namespace granary
