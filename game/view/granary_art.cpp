#include "game/view/granary_art.hpp"

#include <cmath>
#include <utility>

#include "game/view/animation.hpp"
#include "game/view/cells.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

Need need_left(const MapArt& art) {
    if (art.world == nullptr) return art.need;
    const Need need = art.world->stage->need;
    return {std::max(0, need.sacks - art.world->pieces.stored), std::max(0, need.grain - art.world->grain)};
}

void draw_need(const Canvas& canvas, Point centre, double tile, Need need) {
    constexpr double height_share = 0.46;
    constexpr double text_share = 0.8;
    const double height = std::round(tile * height_share);
    const TextStyle style{std::round(height * text_share), palette::kInk};
    for (const auto& [icon, count] : {std::pair("sack-push", need.sacks), std::pair("grain", need.grain)}) {
        if (count == 0) continue;
        const std::string figure = std::to_string(count);
        Rect label = Rect::around(std::exchange(centre, centre - Point{0, height + 2}),
                                  height + (height / 2) + canvas.text_width(figure, style), height);
        canvas.rounded(label.inset(-2), height, palette::kInk);
        canvas.rounded(label, height, palette::kCream);
        label = label.inset(height / 2 / 2, 1);
        canvas.sprite(icon, label.cut_left(label.h));
        canvas.text(figure, {label.x + 1, label.centre().y}, style);
    }
}

bool stands_clear(const MapArt& art, Cell cell, const Area& around) {
    return holds_all_over({cell + around.first, cell + around.last},
                          [&](Cell near) { return near == cell || art.map.at_or(near, Tile::wall) == Tile::road; });
}

/// In tiles. It is about three wide where there is room, and elsewhere shrinks, so that it never hides a road.
Rect granary_place(const MapArt& art, Cell cell) {
    constexpr double large_tiles = 2.9;
    constexpr double small_tiles = 1.35;
    constexpr double large_lift = 0.2;
    constexpr double small_lift = 0.09;
    constexpr double sinking = 0.06;
    const Point centre = engine::centre_of(cell);
    if (art.view == View::side) {
        const double side = stands_clear(art, cell, {{-1, -2}, {1, 0}}) ? large_tiles : small_tiles;
        return Rect::around(centre + Point{0, 0.5 + (side * (sinking - 0.5))}, side, side);
    }
    // In a puzzle, the tiles round it are in use.
    const bool is_large = (art.world == nullptr ? art.need == Need{} : !art.world->stage->has_step_rules) &&
                          stands_clear(art, cell, {{-1, -1}, {1, 1}});
    const double side = is_large ? large_tiles : small_tiles;
    return Rect::around(centre - Point{0, side * (is_large ? large_lift : small_lift)}, side, side);
}

}  // namespace

const char* granary_sprite(const MapArt& art, Cell cell) {
    constexpr double opens_within = 1.6;
    constexpr double stirs_within = 3;
    if (need_left(art) != Need{}) return "granary-shut";
    if (art.world == nullptr) return "granary-closed";
    const Point apart = engine::place_of(art.world->mouse.box.centre()) - engine::centre_of(cell);
    const double distance = std::hypot(apart.x, apart.y);
    return distance < opens_within ? "granary-open" : distance < stirs_within ? "granary-ajar" : "granary-closed";
}

void draw_granary(const Canvas& canvas, const Camera& camera, const MapArt& art, Cell cell) {
    constexpr double glow_margin = 0.2;
    constexpr double need_lift = 0.09;
    const Rect place = pixels_of(camera, granary_place(art, cell));
    const Need need = need_left(art);
    if (need == Need{}) canvas.sprite("glow", place.inset(-place.w * glow_margin));
    canvas.sprite(granary_sprite(art, cell), place);
    if (look_of(art.theme).is_snowy) canvas.sprite("granary-snow", place);
    if (art.lamplight() > 0) canvas.sprite("granary-windows", place, Colour{}.faded(art.lamplight()));
    draw_need(canvas, place.centre() - Point{0, place.h * need_lift}, camera.tile, need);
}

bool draw_homecoming(const Canvas& canvas, const Camera& camera, const MapArt& art, Point feet, double tiles,
                     double share) {
    constexpr double threshold = 0.82;  // of the granary's height, from its top
    constexpr double door_height = 0.26;
    constexpr int sizes = 6;  // each has its sprites drawn anew
    constexpr double fades_from = 0.7;
    constexpr Animation running{4, 1};
    constexpr int strides = 8;
    const Cell here = art.world->mouse.cell();
    std::optional<Cell> home;
    Area{here - Cell{1, 2}, here + Cell{1, 2}}.each([&](Cell cell) {
        if (art.tile_at(cell) == Tile::granary && home != here) home = cell;
    });
    if (!home) return false;
    if (share >= 1) return true;
    const Rect house = granary_place(art, *home);
    const Point door{house.centre().x, house.y + (house.h * threshold)};
    const Point at = feet + ((door - feet) * std::min(1.0, share / fades_from));
    const double side =
        std::lerp(tiles, house.h * door_height, std::floor(std::min(1.0, share / fades_from) * sizes) / sizes);
    canvas.sprite(running.sprite("mouse-up-run", static_cast<int>(share * strides)),
                  pixels_of(camera, Rect::around(at - Point{0, side / 2}, side, side)),
                  Colour{}.faded((1 - share) / (1 - fades_from)));
    return true;
}

}  // namespace granary
