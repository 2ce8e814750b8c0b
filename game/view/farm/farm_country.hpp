#pragma once

#include "game/view/farm/farm_plan.hpp"

namespace granary {

/// How the map looks round the levels of one theme.
struct FarmCountry {
    static constexpr std::size_t kKinds = 6;

    Colour grass;
    Colour shade;  ///< of its patches and tufts
    Colour cliff;
    Colour wood;  ///< the ground under the trees at the top
    std::array<Landmark, kKinds> trees;
    std::array<Landmark, kKinds> strays;  ///< what stands about on open ground
};

const FarmCountry& farm_country(Theme theme);

/// One of a country's colours, which runs smoothly into the next country's.
Colour colour_at(const FarmPlan& plan, double x, Colour FarmCountry::* part);

/// The trees, crops and strays that show in that part of the map. They keep clear of all that the plan has.
std::vector<FarmPlan::Prop> scattered_in(const FarmPlan& plan, const Rect& part);

/// Where the tufts of its wheat fields stand in that part.
std::vector<Point> wheat_in(const FarmPlan& plan, const Rect& part);

inline constexpr double kCliffHeight = 42;
inline constexpr double kRiverWidth = 62;
inline constexpr double kRoadWidth = 31;

}  // namespace granary
