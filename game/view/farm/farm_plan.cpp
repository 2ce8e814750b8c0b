#include "game/view/farm/farm_plan.hpp"

#include "engine/core/random.hpp"
#include "game/view/animation.hpp"

namespace granary {
namespace {

constexpr Point kPlainHome{150, 290};

/// In the order of Landmark.
constexpr std::array<Point, keywords(Landmark{}).size()> kLandmarkSizes{
    {{176, 145}, {240, 212}, {268, 240}, {160, 184}, {272, 232}, {236, 174}, {360, 196}, {128, 76}, {52, 58},
     {72, 76},   {168, 41},  {80, 96},   {80, 96},   {80, 96},   {80, 96},   {80, 96},   {80, 96},  {48, 112},
     {64, 106},  {64, 106},  {56, 40},   {56, 40},   {56, 40},   {88, 42},   {120, 90},  {64, 34},  {60, 76},
     {84, 56},   {64, 60},   {36, 26},   {44, 48},   {36, 42},   {36, 32},   {28, 24},   {32, 26},  {36, 46},
     {40, 28},   {52, 42},   {30, 30},   {36, 26},   {40, 28}}};

Point spot_of(Cell cell) { return {1.0 * cell.x, 1.0 * cell.y}; }

std::vector<Point> spots_of(const std::vector<Cell>& cells) {
    std::vector<Point> spots(cells.size());
    std::transform(cells.begin(), cells.end(), spots.begin(), spot_of);
    return spots;
}

constexpr double kLeastStonesApart = 90;

/// The road winds to the right, and a side path goes down from it.
Point plain_place(Point before, bool is_on_side_path) {
    constexpr double stride = 122;
    constexpr double lowest = 640;
    constexpr Point branch{70, 190};
    constexpr Wave winding{.height = 78, .speed = 0.0085, .middle = 445};
    if (is_on_side_path && before.y < winding.middle + winding.height)
        return {before.x + branch.x, std::min(lowest, before.y + branch.y)};
    if (is_on_side_path) return before + Point{stride, 0};
    return {before.x + stride, winding.at(before.x)};
}

}  // namespace

Rect FarmPlan::Prop::rect() const {
    const Point size = kLandmarkSizes[static_cast<std::size_t>(look)];
    return {foot.x - (size.x / 2), foot.y - size.y, size.x, size.y};
}

FarmPlan::FarmPlan(const Pack& pack, const Journey& journey) {
    constexpr double right_margin = 420;  // so that the level's card hides no stone
    place_stops(pack, journey);
    for (const Sight& sight : journey.sights) props.push_back({sight.look, spot_of(sight.at)});
    for (const Land& land : journey.lands) {
        Ground& ground = grounds.emplace_back(Ground{land.look, {}});
        ground.curve = curve_through(spots_of(land.through), ground.is_outline());
    }
    if (props.empty() && grounds.empty()) add_plain_props();
    lay_roads(journey);

    engine::QuickHash hash;
    const auto add = [&hash](auto look, const Curve& curve) {
        hash.add(static_cast<int>(look));
        for (const Point point : curve) hash.add(std::lround(point.x)).add(std::lround(point.y));
    };
    for (const Stop& stop : stops) {
        width = std::max(width, stop.at.x + right_margin);
        add(stop.theme, stop.road);
    }
    for (const Prop& prop : props) add(prop.look, {prop.foot});
    for (const Ground& ground : grounds) add(ground.look, ground.curve);
    key = std::to_string(hash.value());
}

void FarmPlan::place_stops(const Pack& pack, const Journey& journey) {
    std::optional<Theme> of_chapter;
    std::optional<std::size_t> last_on_road;
    Text chapter;
    for (std::size_t index = 0; index < pack.levels.size(); ++index) {
        const Level& level = pack.levels[index];
        const Stone& stone = journey.stones[index];
        if (!level.chapter.empty() && std::exchange(chapter, level.chapter) != level.chapter) of_chapter = level.theme;
        const std::optional<std::size_t> before = stone.from ? stone.from : std::exchange(last_on_road, index);
        Point at = stone.at ? spot_of(*stone.at)
                            : plain_place(before ? stops[*before].at : kPlainHome, stone.from.has_value());
        const auto is_in_the_way = [&at](const Stop& other) { return distance(other.at, at) < kLeastStonesApart; };
        while (!stone.at && stone.from && std::any_of(stops.begin(), stops.end(), is_in_the_way))
            at.x += kLeastStonesApart;
        stops.push_back({at, {}, before, !stone.from, of_chapter.value_or(level.theme)});
        if (!stone.from) themes_.emplace_back(at.x, stops.back().theme);
    }
    std::sort(themes_.begin(), themes_.end());
}

void FarmPlan::add_plain_props() {
    constexpr double least_apart = 900;
    constexpr double foot = 305;
    constexpr double clearance = 130;
    constexpr std::array by_theme{Landmark::hedge_maze, Landmark::scarecrow, Landmark::barn,
                                  Landmark::cellar,     Landmark::mill,      Landmark::pond};
    props.push_back({Landmark::home, kPlainHome});
    double last = kPlainHome.x - (least_apart / 2);
    for (const Stop& stop : stops) {
        if (stop.at.x < last + least_apart || stop.at.y < foot + clearance) continue;
        last = stop.at.x;
        props.push_back({by_theme[static_cast<std::size_t>(stop.theme)], {last, foot}});
    }
}

void FarmPlan::lay_roads(const Journey& journey) {
    constexpr Point doorstep{0, 10};
    const auto home =
        std::find_if(props.begin(), props.end(), [](const Prop& prop) { return prop.look == Landmark::home; });
    const Point start = home == props.end() ? stops.front().at : home->foot - doorstep;
    std::vector<std::vector<Point>> corners;
    std::vector<std::optional<std::size_t>> after(stops.size());
    for (std::size_t index = 0; index < stops.size(); ++index) {
        const Stop& stop = stops[index];
        std::vector<Point>& points = corners.emplace_back(spots_of(journey.stones[index].via));
        points.insert(points.begin(), stop.before ? stops[*stop.before].at : start);
        points.push_back(stop.at);
        if (stop.before && stops[*stop.before].is_on_main_road == stop.is_on_main_road && !after[*stop.before])
            after[*stop.before] = index;
    }
    for (std::size_t index = 0; index < stops.size(); ++index) {
        Stop& stop = stops[index];
        std::vector<Point> points = corners[index];
        const bool goes_on = stop.before && after[*stop.before] == index;
        points.insert(points.begin(), goes_on ? corners[*stop.before].end()[-2] : corners[index].front());
        points.push_back(after[index] ? corners[*after[index]][1] : stop.at);
        stop.road = {points[1]};
        for (auto from = points.begin() + 1; from + 2 != points.end(); ++from) {
            const Curve stretch = curve_between(from[-1], from[0], from[1], from[2]);
            stop.road.insert(stop.road.end(), stretch.begin() + 1, stretch.end());
        }
        if (journey.open && journey.stones[index].medals > 0)
            stop.gate = point_along(stop.road, length_of(stop.road) / 2);
    }
}

Curve FarmPlan::way_between(std::size_t from, std::size_t to) const {
    Curve back{stops[from].at};
    Curve onward;  // from its end
    while (from != to) {
        std::size_t& later = from > to ? from : to;
        Curve& way = from > to ? back : onward;
        way.insert(way.end(), stops[later].road.rbegin(), stops[later].road.rend());
        later = stops[later].before.value();
    }
    back.insert(back.end(), onward.rbegin(), onward.rend());
    return back;
}

std::size_t FarmPlan::stop_nearest(Point point) const {
    const auto nearest = std::min_element(stops.begin(), stops.end(), [point](const Stop& a, const Stop& b) {
        return distance(a.at, point) < distance(b.at, point);
    });
    return static_cast<std::size_t>(nearest - stops.begin());
}

Theme FarmPlan::theme_at(double x) const {
    auto nearest = std::lower_bound(themes_.begin(), themes_.end(), std::pair(x, Theme{}));
    if (nearest == themes_.end() || (nearest != themes_.begin() && x - nearest[-1].first < nearest->first - x))
        --nearest;
    return nearest->second;
}

}  // namespace granary
