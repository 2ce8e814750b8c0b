#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace granary {

/// What a piece of scenery that an author places looks like. The first is the default.
enum class Decor : std::uint8_t {
    oak,
    apple_tree,
    maple,
    pine,
    shrub,
    flowers,
    sunflowers,
    rocks,
    pumpkins,
    haystack,
    sheaf,
    scarecrow,
    fence,
    well,
    cart,
    barrel,
    hens,
    sheep,
    snowman,
    lantern_post,
    pond,
    cottage,
    windmill
};

constexpr auto keywords(Decor /*kind*/) {
    return std::to_array<std::string_view>(
        {"oak",      "apple-tree", "maple",   "pine",         "shrub", "flowers", "sunflowers", "rocks",
         "pumpkins", "haystack",   "sheaf",   "scarecrow",    "fence", "well",    "cart",       "barrel",
         "hens",     "sheep",      "snowman", "lantern-post", "pond",  "cottage", "windmill"});
}

}  // namespace granary
