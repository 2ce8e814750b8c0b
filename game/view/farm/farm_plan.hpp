#pragma once

#include "game/level/journey.hpp"
#include "game/view/farm/curve.hpp"

namespace granary {

/// Where everything is on a pack's map, in the map's units. What the journey leaves open is laid out as a plain path.
struct FarmPlan {
    struct Stop {
        Point at;
        Curve road;  ///< that leads to it
        std::optional<std::size_t> before;
        bool is_on_main_road;
        Theme theme;  ///< of the country round it
        std::optional<Point> gate{};
    };
    struct Prop {
        Landmark look;
        Point foot;

        Rect rect() const;
    };
    struct Ground {
        Landform look;
        Curve curve;

        bool is_outline() const { return look != Landform::river && look != Landform::cliff; }
    };

    FarmPlan(const Pack& pack, const Journey& journey);

    /// Along the roads, from one level's stone to another's.
    Curve way_between(std::size_t from, std::size_t to) const;
    std::size_t stop_nearest(Point point) const;
    /// That of the main road's stone which is nearest across.
    Theme theme_at(double x) const;

    std::vector<Stop> stops;  ///< by level
    std::vector<Prop> props;
    std::vector<Ground> grounds;
    double width = 0;
    std::string key;  ///< differs between plans that look different

private:
    void place_stops(const Pack& pack, const Journey& journey);
    void lay_roads(const Journey& journey);
    void add_plain_props();

    std::vector<std::pair<double, Theme>> themes_;  // by x
};

}  // namespace granary
