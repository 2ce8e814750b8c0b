#include "game/view/farm/farm_country.hpp"

#include "game/view/themes.hpp"

namespace granary {
namespace {

/// In the order of Theme.
constexpr std::array<FarmCountry, keywords(Theme{}).size()> kFarmCountries{{
    {Colour::hex(0x76A947),
     palette::kHedge,
     palette::kTimber,
     Colour::hex(0x2B583B),
     {Landmark::green_tree, Landmark::green_tree, Landmark::pine, Landmark::apple_tree, Landmark::green_tree,
      Landmark::amber_tree},
     {Landmark::green_shrub, Landmark::apple_tree, Landmark::toadstools, Landmark::green_tree, Landmark::rock,
      Landmark::red_shrub}},
    {Colour::hex(0xC4B947),
     Colour::hex(0x8A8A34),
     palette::kTimber,
     Colour::hex(0x4C6636),
     {Landmark::gold_tree, Landmark::amber_tree, Landmark::gold_tree, Landmark::poplar, Landmark::red_tree,
      Landmark::pine},
     {Landmark::sheaf, Landmark::haystack, Landmark::amber_shrub, Landmark::gold_tree, Landmark::green_shrub,
      Landmark::poplar}},
    {Colour::hex(0xA3B346),
     palette::kHedge,
     palette::kTimber,
     Colour::hex(0x35603A),
     {Landmark::red_tree, Landmark::pine, Landmark::amber_tree, Landmark::green_tree, Landmark::gold_tree,
      Landmark::pine},
     {Landmark::amber_shrub, Landmark::hay_bale, Landmark::green_shrub, Landmark::rock, Landmark::apple_tree,
      Landmark::toadstools}},
    {Colour::hex(0xA4B892),
     Colour::hex(0x4F7A68),
     palette::kSlate,
     Colour::hex(0x3A5A4A),
     {Landmark::pine, Landmark::bare_tree, Landmark::pine, Landmark::snowy_pine, Landmark::bare_tree,
      Landmark::red_tree},
     {Landmark::rock, Landmark::bare_tree, Landmark::toadstools, Landmark::pine, Landmark::rock, Landmark::red_shrub}},
    {Colour::hex(0xC8B462),
     Colour::hex(0x96773A),
     Colour::hex(0xA06E44),
     Colour::hex(0x58603A),
     {Landmark::red_tree, Landmark::amber_tree, Landmark::pine, Landmark::red_tree, Landmark::bare_tree,
      Landmark::gold_tree},
     {Landmark::red_shrub, Landmark::amber_tree, Landmark::rock, Landmark::amber_shrub, Landmark::poplar,
      Landmark::toadstools}},
    {Colour::hex(0xF0F2E6),
     Colour::hex(0x7FB4DA),
     palette::kSlate,
     Colour::hex(0x6E9488),
     {Landmark::snowy_pine, Landmark::snowy_pine, Landmark::bare_tree, Landmark::snowy_pine, Landmark::snowy_pine,
      Landmark::bare_tree},
     {Landmark::snowy_pine, Landmark::rock, Landmark::bare_tree, Landmark::snowy_pine, Landmark::rock,
      Landmark::snowy_pine}},
}};

constexpr double kLargestProp = 130;

/// All of the plan that lies near one part of the map.
class Neighbourhood {
public:
    Neighbourhood(const FarmPlan& plan, const Rect& part) {
        constexpr Rect stone{-44, -66, 88, 112};  // with the mouse on it and the medals below
        const Rect near = part.inset(-2 * kLargestProp);
        for (const FarmPlan::Stop& stop : plan.stops) {
            if (near.contains(stop.at)) taken_.push_back(stone.moved(stop.at));
            if (overlap(near, bounds_of(stop.road).inset(-1))) roads_.push_back(&stop.road);
        }
        for (const FarmPlan::Stop& stop : plan.stops) {
            if (stop.gate && near.contains(*stop.gate)) taken_.push_back(stone.moved(*stop.gate));
        }
        for (const FarmPlan::Prop& prop : plan.props) {
            // The family stands in front of its home.
            const Rect rect =
                prop.look == Landmark::home ? prop.rect().inset(-kRoadWidth).moved({0, kRoadWidth}) : prop.rect();
            if (overlap(near, rect)) taken_.push_back(rect);
        }
        for (const FarmPlan::Ground& ground : plan.grounds) {
            if (overlap(near, bounds_of(ground.curve).inset(-1))) grounds.push_back(&ground);
        }
    }

    bool is_off_roads(const Rect& rect) const {
        return std::none_of(roads_.begin(), roads_.end(),
                            [&rect](const Curve* road) { return touches(*road, rect.inset(-kRoadWidth / 2)); });
    }

    bool is_off_cliffs_and_rivers(const Rect& rect) const {
        return std::none_of(grounds.begin(), grounds.end(), [&rect](const FarmPlan::Ground* ground) {
            if (ground->look == Landform::river) return touches(ground->curve, rect.inset(-kRiverWidth / 2));
            return ground->look == Landform::cliff &&
                   touches(ground->curve, rect.inset(-kCliffHeight / 2).moved({0, -kCliffHeight / 2}));
        });
    }

    bool has_room_for(const FarmPlan::Prop& prop) const {
        constexpr double edge_share = 0.25;
        const Rect rect = prop.rect();
        Rect foot = rect.inset(rect.w * edge_share, 0);
        foot = foot.cut_bottom(rect.h * edge_share);
        return is_off_roads(rect) && is_off_cliffs_and_rivers(rect.h > kCliffHeight ? foot : rect) &&
               std::none_of(taken_.begin(), taken_.end(),
                            [&](const Rect& other) { return overlap(other, rect.inset(rect.w * edge_share)); }) &&
               std::none_of(grounds.begin(), grounds.end(), [&](const FarmPlan::Ground* ground) {
                   return ground->is_outline() && (encloses(ground->curve, prop.foot) || touches(ground->curve, rect));
               });
    }

    std::vector<const FarmPlan::Ground*> grounds;

private:
    std::vector<Rect> taken_;
    std::vector<const Curve*> roads_;
};

/// Calls `visit(point, dice)` for each point of a lattice, with every other row shifted, that is near the part.
template <class Visit>
void each_near(const Rect& part, Point spacing, const Visit& visit) {
    const Camera lattice{{}, 1, {}};
    const Rect near = part.inset(-kLargestProp);
    lattice.cells_in({near.x / spacing.x, near.y / spacing.y, near.w / spacing.x, near.h / spacing.y})
        .each([&](Cell cell) {
            engine::Random dice = dice_at(cell);
            visit(Point{(cell.x + (cell.y % 2 == 0 ? 0 : 1.0 / 2)) * spacing.x, cell.y * spacing.y}, dice);
        });
}

Point jittered(Point point, double reach, engine::Random& dice) {
    const double across = (2 * share_from(dice)) - 1;
    return point + (Point{across, (2 * share_from(dice)) - 1} * reach);
}

/// Where a crop that is so wide can stand in the fields of that kind.
std::vector<Point> planted(const Neighbourhood& near, const Rect& part, Landform field, Point spacing,
                           double disorder) {
    std::vector<Point> feet;
    for (const FarmPlan::Ground* const ground : near.grounds) {
        if (ground->look != field) continue;
        each_near(part, spacing, [&](Point point, engine::Random& dice) {
            point = jittered(point, disorder, dice);
            const Rect plant = Rect::around(point - Point{0, spacing.y / 2}, spacing.x / 2, spacing.y);
            if (overlap(part, plant.inset(-spacing.x)) && encloses(ground->curve, point) &&
                !touches(ground->curve, plant) && near.is_off_roads(plant) && near.is_off_cliffs_and_rivers(plant))
                feet.push_back(point);
        });
    }
    return feet;
}

}  // namespace

const FarmCountry& farm_country(Theme theme) { return kFarmCountries[static_cast<std::size_t>(theme)]; }

Colour colour_at(const FarmPlan& plan, double x, Colour FarmCountry::* part) {
    constexpr int samples = 48;
    constexpr double spacing = 10;
    // The samples stand still, and the two at the ends count only in part, so that the colour has no steps.
    const double first = std::floor(x / spacing) - (samples / 2.0);
    const double past = (x / spacing) - std::floor(x / spacing);
    std::array<double, 3> sum{};
    for (int sample = 0; sample <= samples; ++sample) {
        const Colour colour = farm_country(plan.theme_at((first + sample) * spacing)).*part;
        const double weight = sample == 0 ? 1 - past : sample == samples ? past : 1;
        sum = {sum[0] + (weight * colour.r), sum[1] + (weight * colour.g), sum[2] + (weight * colour.b)};
    }
    const auto mean = [&sum](std::size_t channel) {
        return static_cast<std::uint8_t>(std::lround(sum[channel] / samples));
    };
    return {mean(0), mean(1), mean(2)};
}

std::vector<FarmPlan::Prop> scattered_in(const FarmPlan& plan, const Rect& part) {
    constexpr Point spacing{62, 44};
    constexpr double disorder = 15;
    constexpr double wood_ends = 105;
    constexpr double wood_thins_over = 90;
    constexpr double share_of_strays = 0.26;
    constexpr double themes_mingle = 160;
    constexpr Point cabbage_spacing{30, 24};
    constexpr Point pumpkin_spacing{46, 34};
    const Neighbourhood near(plan, part);
    std::vector<FarmPlan::Prop> props;
    each_near(part, spacing, [&](Point point, engine::Random& dice) {
        point = jittered(point, disorder, dice);
        const FarmCountry& country = farm_country(plan.theme_at(jittered(point, themes_mingle, dice).x));
        const bool is_in_wood = point.y < wood_ends + (wood_thins_over * std::pow(share_from(dice), 2));
        if (!is_in_wood && share_from(dice) > share_of_strays) return;
        const FarmPlan::Prop prop{pick(is_in_wood ? country.trees : country.strays, dice), point};
        if (overlap(part, prop.rect()) && near.has_room_for(prop)) props.push_back(prop);
    });
    for (const Point foot : planted(near, part, Landform::cabbages, cabbage_spacing, 1))
        props.push_back({Landmark::cabbage, foot});
    for (const Point foot : planted(near, part, Landform::pumpkins, pumpkin_spacing, 4))
        props.push_back({Landmark::pumpkin, foot});
    return props;
}

std::vector<Point> wheat_in(const FarmPlan& plan, const Rect& part) {
    constexpr Point spacing{22, 17};
    constexpr double disorder = 3;
    return planted(Neighbourhood(plan, part), part, Landform::wheat, spacing, disorder);
}

}  // namespace granary
