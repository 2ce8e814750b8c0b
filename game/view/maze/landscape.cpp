#include "game/view/maze/landscape.hpp"

#include <utility>

#include "game/view/cells.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

constexpr int kPlotSide = 3;

bool is_all_wall(const Map& map, const Area& area) {
    return holds_all_over(area.within(map.area()), [&map](Cell cell) { return map[cell] == Tile::wall; });
}

int plots_along(int length) { return engine::ceil_div(length, kPlotSide); }

int plot_along(int tile, int length) {
    return tile < length ? engine::floor_div(tile, kPlotSide) : plots_along(length) + ((tile - length) / kPlotSide);
}

int start_of_plot(int plot, int length) {
    return plot < plots_along(length) ? plot * kPlotSide : length + ((plot - plots_along(length)) * kPlotSide);
}

/// How many plots beyond the map.
int plots_out(int plot, int length) { return std::max({0, -plot, plot - plots_along(length) + 1}); }

std::uint64_t hash_of(const Map& map) {
    constexpr std::size_t most_tiles = 65'536;
    return engine::Hash().add(map.width()).add(all_tiles_text(map).substr(0, most_tiles)).value();
}

std::uint64_t hash_of_decor(const Stage& stage, Theme theme) {
    engine::Hash hash;
    for (const Object& object : stage.fixtures) {
        if (object.kind == ObjectKind(Fixture::decor))
            hash.add(object.at.x).add(object.at.y).add(scenery_of(object, theme).name);
    }
    return hash.value();
}

}  // namespace

Landscape::Landscape(SharedStage stage, Theme theme)
    : stage_(std::move(stage)),
      theme_(theme),
      seed_(hash_of(stage_->map)),
      decor_hash_(hash_of_decor(*stage_, theme)) {}

bool Landscape::is_far_from_roads(Cell cell) const {
    return is_all_wall(stage_->map, {cell - Cell{1, 1}, cell + Cell{1, 1}});
}

/// Only where it is two tiles wide, since a narrower strip would look like a road.
bool Landscape::is_country(Cell cell) const {
    if (!is_wall(stage_->map, cell) || !is_far_from_roads(cell)) return false;
    return !holds_all_over({cell - Cell{1, 1}, cell}, [this](Cell corner) {
        return !is_all_wall(stage_->map, {corner - Cell{1, 1}, corner + Cell{2, 2}});
    });
}

std::optional<Prop> Landscape::lone_prop(Cell cell) const {
    constexpr double tiles_wide = 1.08;  // its drawing has a clear margin
    const Map& map = stage_->map;
    const std::string_view name = look_of(theme_).country.lone;
    const auto is_open = [&](Cell near) {
        return near == cell || (!is_wall(map, near) && map[near] != Tile::false_wall);
    };
    const auto stands_there = [cell](const Object& object) { return object.at == cell; };
    if (name.empty() || !is_wall(map, cell) || !holds_all_over({cell - Cell{1, 1}, cell + Cell{1, 1}}, is_open) ||
        std::any_of(stage_->fixtures.begin(), stage_->fixtures.end(), stands_there))
        return std::nullopt;
    const Scenery& kind = scenery_named(name);
    return Prop::standing(kind, engine::centre_of(cell) + Point{0, 0.5}, tiles_wide * kUnitsInTile / kind.units.x);
}

bool Landscape::has_room_for(const Prop& prop) const {
    constexpr double wall_left_showing = 0.55;
    constexpr double base_width = 0.7;
    constexpr double base_height = 0.3;
    const Rect base = prop.kind->lies_flat ? prop.place
                                           : Rect::around(prop.foot() - Point{0, base_height / 2},
                                                          prop.place.w * base_width, base_height);
    return is_all_wall(stage_->map, cells_touched(prop.place.inset(-wall_left_showing))) &&
           holds_all_over(cells_touched(base), [this](Cell cell) { return is_country(cell); });
}

Cell Landscape::plot_of(Cell cell) const {
    return {plot_along(cell.x, stage_->map.width()), plot_along(cell.y, stage_->map.height())};
}

/// Landmarks stand on every other plot beside the maze. Trees crowd its corners and the distance.
void Landscape::plant(Cell plot, std::vector<Prop>& props) const {
    constexpr int tries = 4;
    constexpr std::array scales{0.75, 0.9, 1.05};
    constexpr int one_far_landmark_in = 3;
    constexpr double fence_below = 1.5;  // a landmark that is lower than this gets a fence beside it
    // Where in the plot a foot may be.
    constexpr Rect for_landmark{1.4, 2.5, 0.2, 0.3};
    constexpr Rect for_fence{1.3, 0.95, 0.4, 0.1};
    constexpr std::array for_trees{Rect{0.4, 2, 2.2, 1}, Rect{0, 0.8, 1.2, 1}, Rect{1.8, 0.8, 1.2, 1}};
    constexpr Rect for_bush{0.3, 0.4, 2.4, 2.6};
    const Map& map = stage_->map;
    const Country& country = look_of(theme_).country;
    const Point corner{1.0 * start_of_plot(plot.x, map.width()), 1.0 * start_of_plot(plot.y, map.height())};
    const Cell out{plots_out(plot.x, map.width()), plots_out(plot.y, map.height())};
    const bool is_far = out.x + out.y > 1;
    engine::Random dice = dice_at(plot, seed_);
    const auto first = static_cast<std::ptrdiff_t>(props.size());
    const auto add = [&](std::string_view name, const Rect& feet, double scale, bool needs_space) {
        for (int attempt = 0; attempt < tries; ++attempt) {
            Prop prop = Prop::standing(
                scenery_named(name),
                corner + Point{feet.x + (feet.w * share_from(dice)), feet.y + (feet.h * share_from(dice))}, scale);
            prop.is_mirrored = needs_space && dice.below(2) == 0;
            const auto is_in_the_way = [&](const Prop& other) { return overlap(other.place, prop.place); };
            if (!has_room_for(prop) || (needs_space && std::any_of(props.begin() + first, props.end(), is_in_the_way)))
                continue;
            props.push_back(prop);
            return true;
        }
        return false;
    };

    // They take turns down the left, down the right, and then across, so that few are seen twice.
    const int rows = plots_along(map.height());
    const int place_in_turn = out.x > 0 ? plot.y + (plot.x > 0 ? rows + 1 : 0) + (kPlotSide * (out.x - 1) * rows)
                                        : (2 * (rows + 1)) + plot.x + (kPlotSide * (plot.y + 1));
    const auto turn = static_cast<std::uint64_t>(engine::floor_div(place_in_turn, 2));
    const bool wants_landmark =
        (plot.x + plot.y) % 2 == 0 && (out.x == 0 || out.y == 0) && (!is_far || dice.below(one_far_landmark_in) == 0);
    if (wants_landmark && add(country.landmarks[(seed_ + turn) % country.landmarks.size()], for_landmark, 1, false)) {
        if (props.back().place.h <= fence_below && !country.fence.empty()) add(country.fence, for_fence, 1, true);
    } else {
        for (const Rect& feet : std::span(for_trees).first(is_far ? 2 + (dice.next() % 2) : 1)) {
            const std::string_view tree = pick(country.trees, dice);
            add(tree, feet, is_far ? pick(scales, dice) : scales[dice.next() % 2], false);
        }
    }
    for (int bush = 0; bush < 2; ++bush) {
        const std::string_view name = pick(country.bushes, dice);
        add(name, for_bush, scales[1], true);
    }
}

std::vector<Prop> Landscape::props_in(const Area& cells) const {
    constexpr Cell decor_reach{2 * kPlotSide, 2 * kPlotSide};
    std::vector<Prop> props;
    Area{plot_of(cells.first - Cell{1, 1}), plot_of(cells.last)}.each([&](Cell plot) { plant(plot, props); });
    std::vector<Prop> placed;
    for (const Object& object : stage_->fixtures) {
        if (object.kind == ObjectKind(Fixture::decor) &&
            Area{cells.first - decor_reach, cells.last + decor_reach}.contains(object.at))
            placed.push_back(decor_in_maze(stage_->map, object, theme_));
    }
    std::erase_if(props, [&placed](const Prop& prop) {
        return std::any_of(placed.begin(), placed.end(),
                           [&prop](const Prop& own) { return overlap(own.place, prop.place); });
    });
    props.insert(props.end(), placed.begin(), placed.end());
    std::stable_sort(props.begin(), props.end(), [](const Prop& a, const Prop& b) {
        return std::pair(!a.kind->lies_flat, a.foot().y) < std::pair(!b.kind->lies_flat, b.foot().y);
    });
    return props;
}

const std::vector<Prop>& Landscape::props_in_view(const Area& cells) const {
    if (std::exchange(in_view_, cells) != cells) props_in_view_ = props_in(cells);
    return props_in_view_;
}

Prop decor_in_maze(const Map& map, const Object& decor, Theme theme) {
    constexpr std::array scales{0.55, 0.75, 1.0};
    constexpr double faint = 0.5;     // so that it isn't taken for something to pick up
    constexpr double on_road = 0.45;  // of a tile
    const Scenery& kind = scenery_of(decor, theme);
    const Point corner = as_point(decor.at);
    const Point foot = corner + Point{0.5, 1};
    const double to_one_tile = kUnitsInTile / std::max(kind.units.x, kind.units.y);
    Prop prop = Prop::standing(kind, foot, to_one_tile);
    if (!is_wall(map, decor.at)) {
        prop = Prop::standing(kind, corner + Point{on_road / 2, on_road}, to_one_tile * on_road);
        prop.opacity = faint;
    }
    for (const double scale : scales) {
        if (const Prop larger = Prop::standing(kind, foot, scale); is_all_wall(map, cells_touched(larger.place)))
            prop = larger;
    }
    prop.is_authors = true;
    return prop;
}

}  // namespace granary
