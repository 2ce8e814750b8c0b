#include "game/view/farm/farm_ground.hpp"

#include <fmt/format.h>

#include "game/view/farm/farm_country.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

/// Builds the SVG of one part of the map, and leaves out what doesn't show there.
class Sketch {
public:
    Sketch(const SDL_Rect& pixels, double scale)
        : part(Rect{1.0 * pixels.x, 1.0 * pixels.y, 1.0 * pixels.w, 1.0 * pixels.h}.scaled(1 / scale)),
          scale_(scale),
          text_(fmt::format(R"(<svg width="{}" height="{}"><g stroke-linejoin="round" stroke-linecap="round">)",
                            pixels.w, pixels.h)) {}

    void stroke(const Curve& curve, double width, Colour colour) {
        constexpr double longest_step = 40;
        const Rect near = part.inset(-width - longest_step);
        std::string path;
        for (std::size_t i = 1, last_drawn = 0; i < curve.size(); ++i) {
            if (!overlap(near, bounds_of({curve[i - 1], curve[i]}).inset(-1))) continue;
            if (path.empty() || last_drawn != i - 1) path += "M" + text_of(curve[i - 1]);
            path += "L" + text_of(curve[i]);
            last_drawn = i;
        }
        if (!path.empty())
            text_ += fmt::format(R"(<path d="{}" fill="none" stroke-width="{:.2f}" stroke={}/>)", path, width * scale_,
                                 paint_of(colour));
    }

    void fill(const Curve& outline, Colour colour) {
        if (!overlap(part, bounds_of(outline))) return;
        std::string path;
        for (const Point point : outline) path += (path.empty() ? "M" : "L") + text_of(point);
        text_ += fmt::format(R"(<path d="{}Z" fill={}/>)", path, paint_of(colour));
    }

    void oval(Point centre, Point radii, Colour colour) {
        if (!overlap(part, Rect::around(centre, 2 * radii.x, 2 * radii.y))) return;
        const Point at = (centre - part.corner()) * scale_;
        text_ += fmt::format(R"(<ellipse cx="{:.2f}" cy="{:.2f}" rx="{:.2f}" ry="{:.2f}" fill={}/>)", at.x, at.y,
                             radii.x * scale_, radii.y * scale_, paint_of(colour));
    }

    Image image() const { return Image::from_svg_text(text_ + "</g></svg>"); }

    Rect part;

private:
    static std::string paint_of(Colour colour) {
        return fmt::format(R"("#{:02x}{:02x}{:02x}" opacity="{:.2f}")", colour.r, colour.g, colour.b,
                           1.0 * colour.a / Colour{}.a);
    }
    std::string text_of(Point point) const {
        const Point at = (point - part.corner()) * scale_;
        return fmt::format("{:.2f} {:.2f}", at.x, at.y);
    }

    double scale_;
    std::string text_;
};

struct Band {
    double width;
    Colour colour;
};

Curve shifted(Curve curve, Point by) {
    for (Point& point : curve) point = point + by;
    return curve;
}

engine::Random dice_near(Point point) { return dice_at({static_cast<int>(point.x), static_cast<int>(point.y)}); }

Image farm_grass(const FarmPlan& plan, const SDL_Rect& pixels, double scale) {
    constexpr double wood_ends = 170;
    constexpr double wood_shade = 0.85;
    Image image(pixels.w, pixels.h, Image::Alpha::opaque);
    std::vector<std::pair<Colour, Colour>> columns;
    for (int x = pixels.x; x < pixels.x + pixels.w; ++x)
        columns.emplace_back(colour_at(plan, x / scale, &FarmCountry::grass),
                             colour_at(plan, x / scale, &FarmCountry::wood));
    for (int y = 0; y < pixels.h; ++y) {
        const double shade = wood_shade * std::clamp(1 - ((pixels.y + y) / scale / wood_ends), 0.0, 1.0);
        std::transform(columns.begin(), columns.end(), image.row(y).begin(),
                       [shade](const auto& column) { return column.first.mixed(column.second, shade).argb(); });
    }
    return image;
}

void sketch_tufts(Sketch& sketch, const FarmPlan& plan) {
    constexpr double spacing = 58;
    constexpr Point patch{46, 11};
    constexpr double patch_opacity = 0.1;
    constexpr double tuft_opacity = 0.5;
    constexpr double blade_width = 1.4;
    constexpr std::array<std::array<Point, 2>, 3> blades{
        {{{{-3, 0}, {-5, -4}}}, {{{0, 0}, {0, -6}}}, {{{3, 0}, {5, -4}}}}};
    constexpr std::array petals{palette::kCream, palette::kWheat, Colour::hex(0xF5A79B)};
    constexpr std::array<Point, 3> flowers{{{0, 0}, {7, 3}, {2, 7}}};
    constexpr int kinds = 8;
    Camera{{}, spacing, {}}.cells_in(sketch.part, 2).each([&](Cell cell) {
        engine::Random dice = dice_at(cell, 1);
        const double across = share_from(dice);
        const Point at = Point{cell.x + across, cell.y + share_from(dice)} * spacing;
        const Theme theme = plan.theme_at(at.x);
        const Colour shade = farm_country(theme).shade;
        const int kind = dice.below(kinds);
        if (kind < 2) {
            sketch.oval(at, patch * (across + 1.0 / 2), (kind == 0 ? shade : palette::kCream).faded(patch_opacity));
        } else if (kind == 2 && theme != Theme::winter) {
            const Colour petal = pick(petals, dice);
            for (const Point flower : flowers) sketch.oval(at + flower, {2, 2}, petal);
        } else if (kind % 2 == 1) {
            for (const auto& [root, tip] : blades)
                sketch.stroke({at + root, at + tip}, blade_width, shade.faded(tuft_opacity));
        }
    });
}

void sketch_field(Sketch& sketch, const FarmPlan::Ground& field) {
    constexpr Colour wheat = Colour::hex(0xF2AB3E);
    constexpr Colour soil = Colour::hex(0xA56B38);
    constexpr Band verge{14, palette::kSand.faded(0.55)};
    constexpr Colour trodden = palette::kStraw.faded(0.45);
    if (field.look == Landform::yard) {
        sketch.fill(field.curve, trodden);
        return;
    }
    sketch.stroke(field.curve, verge.width, verge.colour);
    sketch.fill(field.curve, field.look == Landform::wheat ? wheat : soil);
    sketch.stroke(field.curve, 2, palette::kBark);
}

bool is_in_snow(const FarmPlan& plan, Point place) {
    const auto nearest = std::min_element(plan.stops.begin(), plan.stops.end(), [place](const auto& a, const auto& b) {
        return distance(a.at, place) < distance(b.at, place);
    });
    return look_of(nearest->theme).is_snowy;
}

void sketch_river(Sketch& sketch, const Curve& river, bool is_frozen) {
    constexpr std::array bands{
        Band{kRiverWidth + 26, palette::kSand.faded(0.6)}, Band{kRiverWidth + 10, palette::kInk},
        Band{kRiverWidth + 6, palette::kTimber},           Band{kRiverWidth, Colour::hex(0x71B1D8)},
        Band{kRiverWidth - 10, Colour::hex(0x4B94CD)},     Band{kRiverWidth - 28, Colour::hex(0x3886C8)}};
    constexpr std::array<Point, 5> ripple{{{-8, 0}, {-4, 2.5}, {0, 0}, {4, 2.5}, {8, 0}}};
    constexpr Band foam{1.6, palette::kCream.faded(0.7)};
    constexpr int sway = 14;
    constexpr std::size_t foam_apart = 3;
    constexpr Band ice{kRiverWidth + 6, Colour::hex(0xE4F3FA).faded(0.72)};
    for (const Band& band : bands) sketch.stroke(river, band.width, band.colour);
    if (is_frozen) {
        sketch.stroke(river, ice.width, ice.colour);
        return;
    }
    for (std::size_t i = 0; i < river.size(); i += foam_apart) {
        const Point at = river[i] + Point{1.0 * dice_near(river[i]).between(-sway, sway), 0};
        sketch.stroke(shifted({ripple.begin(), ripple.end()}, at), foam.width, foam.colour);
    }
}

void sketch_cliff(Sketch& sketch, const FarmPlan& plan, const Curve& edge) {
    constexpr Point drop{0, kCliffHeight};
    constexpr Band shadow{18, palette::kPine.faded(0.2)};
    constexpr Band overhang{12, palette::kInk.faded(0.25)};
    constexpr Band crack{1.4, palette::kInk.faded(0.55)};
    constexpr Band rim{3, palette::kCream.faded(0.3)};
    constexpr Point pebble{5, 3};
    constexpr Point scallop{9, 6};
    constexpr double darkest = 0.2;
    constexpr int one_in = 5;
    const Rect near = sketch.part.inset(-kCliffHeight * 2);
    sketch.stroke(shifted(edge, drop + Point{0, 2}), shadow.width, shadow.colour);
    for (std::size_t i = 1; i < edge.size(); ++i) {
        const Point a = edge[i - 1];
        const Point b = edge[i] + Point{1, 0};  // so that no seam shows
        if (!overlap(near, bounds_of({a, b + drop}))) continue;
        engine::Random dice = dice_near(a);
        sketch.fill({a, b, b + drop, a + drop},
                    colour_at(plan, a.x, &FarmCountry::cliff).mixed(palette::kInk, darkest * share_from(dice)));
        const Point spot = a + (drop * ((2 + share_from(dice)) / 4));
        const int mark = dice.below(one_in);
        if (mark == 0) sketch.stroke({spot, a + drop}, crack.width, crack.colour);
        if (mark == 1) sketch.oval(spot - Point{pebble.x, 0}, pebble, palette::kSand.faded(1 - (2 * darkest)));
    }
    sketch.stroke(shifted(edge, drop), 2, palette::kInk);
    sketch.stroke(shifted(edge, {0, overhang.width / 2}), overhang.width, overhang.colour);
    for (const bool is_outline : {true, false}) {
        for (const Point point : edge) {
            if (!near.contains(point)) continue;
            sketch.oval(point + Point{0, is_outline ? 2.0 : 0}, scallop,
                        is_outline ? palette::kInk : colour_at(plan, point.x, &FarmCountry::grass));
        }
    }
    constexpr Point rim_offset{0, -4};
    sketch.stroke(shifted(edge, rim_offset), rim.width, rim.colour);
}

void sketch_roads(Sketch& sketch, const FarmPlan& plan) {
    constexpr double side_path_narrower = 8;
    constexpr std::array bands{Band{kRoadWidth + 7, palette::kInk.faded(0.1)}, Band{kRoadWidth, palette::kTimber},
                               Band{kRoadWidth - 3.5, palette::kSand}, Band{kRoadWidth - 9, palette::kStraw}};
    std::vector<const FarmPlan::Stop*> near;
    for (const FarmPlan::Stop& stop : plan.stops) {
        if (overlap(sketch.part, bounds_of(stop.road).inset(-kRoadWidth))) near.push_back(&stop);
    }
    for (const Band& band : bands) {
        for (const FarmPlan::Stop* const stop : near)
            sketch.stroke(stop->road, band.width - (stop->is_on_main_road ? 0 : side_path_narrower), band.colour);
    }
}

}  // namespace

Image farm_ground(const FarmPlan& plan, const SDL_Rect& pixels, double scale) {
    Sketch sketch(pixels, scale);
    sketch_tufts(sketch, plan);
    for (const FarmPlan::Ground& ground : plan.grounds) {
        if (ground.is_outline()) sketch_field(sketch, ground);
    }
    for (const FarmPlan::Ground& ground : plan.grounds) {
        if (ground.look == Landform::cliff) sketch_cliff(sketch, plan, ground.curve);
    }
    for (const FarmPlan::Ground& ground : plan.grounds) {
        if (ground.look == Landform::river)
            sketch_river(sketch, ground.curve, is_in_snow(plan, ground.curve[ground.curve.size() / 2]));
    }
    sketch_roads(sketch, plan);
    Image image = farm_grass(plan, pixels, scale);
    image.lay(sketch.image(), {0, 0});
    return image;
}

}  // namespace granary
