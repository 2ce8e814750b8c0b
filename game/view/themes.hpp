#pragma once

#include "engine/core/random.hpp"
#include "game/level/grid.hpp"
#include "game/level/keywords.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// A theme's walls and floor are the sprites `wall-THEME` and `floor-THEME`; this is the rest of its look.
struct ThemeLook {
    Colour plan_wall;
    static constexpr std::size_t kWallDecals = 3;
    std::array<std::string_view, kWallDecals> wall_decals;
    std::array<std::string_view, 2> floor_decals;
};

/// For scattering decoration: a cell's throws are the same in every frame.
constexpr engine::Random dice_at(Cell cell) {
    constexpr int row_stride = 65'537;
    return engine::Random(static_cast<std::uint64_t>((std::int64_t{cell.y} * row_stride) + cell.x));
}

inline const ThemeLook& look_of(Theme theme) {
    static constexpr std::array<ThemeLook, 4> looks{{
        {palette::kPine, {"decal-blossom", "decal-rose", "decal-berries"}, {"decal-tuft", "decal-pebbles"}},
        {Colour::hex(0x8A5A2B), {"decal-poppy", "decal-cornflower", "decal-poppy"}, {"decal-tuft", "decal-pebbles"}},
        {palette::kInk, {"decal-horseshoe", "decal-rope", "decal-cobweb"}, {"decal-straw", "decal-straw"}},
        {Colour::hex(0x3D4263), {"decal-moss", "decal-cobweb", "decal-moss"}, {"decal-crack", "decal-puddle"}},
    }};
    return looks[static_cast<std::size_t>(theme)];
}

}  // namespace granary
