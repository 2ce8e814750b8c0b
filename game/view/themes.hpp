#pragma once

#include "engine/core/random.hpp"
#include "game/level/grid.hpp"
#include "game/level/keywords.hpp"
#include "game/view/palette.hpp"

namespace granary {

/// What grows and stands round a maze. The names are of `tuft-` sprites, and of rows in `kScenery`.
struct Country {
    static constexpr std::size_t kKinds = 4;
    static constexpr std::size_t kLandmarks = 7;

    std::string_view patch;  ///< with -light and -dark
    std::array<std::string_view, kKinds> tufts;
    std::array<std::string_view, kKinds> trees;
    std::array<std::string_view, kKinds> bushes;
    std::array<std::string_view, kLandmarks> landmarks;
    std::string_view lone{};           ///< stands in place of a wall that touches no other
    std::string_view fence = "fence";  ///< beside a low landmark; may be empty
};

/// The ground of a side level in the open air. Each name begins those of a set of sprites.
struct TerrainLook {
    static constexpr std::size_t kStrips = 3;

    std::array<Colour, kStrips> below_strips;  ///< what the far, middle and near strips of its backdrop end in
    std::string_view turf;
    std::string_view fill;
    std::string_view deep_fill{};  ///< under an eave, where the ground is a row of houses
    bool has_foreground = true;
    bool has_mill = false;    ///< on the far strip
    bool is_backlit = false;  ///< by day its backdrop takes the light of the sunny side, not of the distance
};

/// The rooms of a side level indoors. Each name is part of those of a set of sprites.
struct IndoorLook {
    static constexpr std::size_t kRooms = 3;

    const char* material = "barn";  ///< of the blocks, and of the cap on timber in the open air too
    std::array<const char*, kRooms> rooms{"hayloft", "stable", "workshop"};
    double sill_share = 1;  ///< of a window's width
    bool has_posts = true;
    bool has_straw = true;
};

/// A theme's walls and floor are the sprites `wall-THEME` and `floor-THEME`; this is the rest of its look.
struct ThemeLook {
    static constexpr std::size_t kWallDecals = 3;
    static constexpr double kUsualDriftSpacing = 6;

    Colour plan_wall;
    std::array<std::string_view, kWallDecals> wall_decals;
    std::array<std::string_view, 2> floor_decals;
    Country country;
    TerrainLook terrain{};  ///< empty for a theme that is indoors from the side
    IndoorLook indoors{};
    std::string_view clouds = "clouds-day";
    std::string_view drift{};                   ///< what floats through the air
    double drift_spacing = kUsualDriftSpacing;  ///< in tiles
    bool rustles = false;                       ///< its walls shed the drift as the mouse runs by
    bool is_snowy = false;        ///< snow lies on the granary and the decor, and the mouse leaves prints in it
    bool is_underground = false;  ///< no sky is overhead, and its lamps are always lit
    double first_hour;            ///< as a level begins; see `Daylight`
    double resting_hour;          ///< in a level without a time limit

    bool is_outdoors() const { return !terrain.turf.empty(); }
};

const ThemeLook& look_of(Theme theme);

/// For scattering decoration: a cell's throws are the same in every frame.
constexpr engine::Random dice_at(Cell cell, std::uint64_t seed = 0) {
    constexpr int row_stride = 65'537;
    return engine::Random(seed + static_cast<std::uint64_t>((std::int64_t{cell.y} * row_stride) + cell.x));
}

/// From 0 up to 1.
constexpr double share_from(engine::Random& dice) {
    constexpr int steps = 1000;
    return dice.below(steps) / (1.0 * steps);
}

template <class Choices>
constexpr auto pick(const Choices& choices, engine::Random& dice) {
    return choices[dice.next() % choices.size()];
}

}  // namespace granary
