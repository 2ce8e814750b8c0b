#include "game/view/maze/view_3d.hpp"

#include <cmath>
#include <numbers>
#include <utility>

#include "game/view/cells.hpp"
#include "game/view/framing.hpp"
#include "game/view/maze/maze_art.hpp"
#include "game/view/maze/panorama.hpp"
#include "game/view/maze/piece_art.hpp"
#include "game/view/sky.hpp"
#include "game/view/themes.hpp"

namespace granary {
namespace {

using framing::kEyeBehind;
using framing::kEyeHeight;
using framing::kFarthest;

constexpr double kRivalSide = 0.8;
constexpr double kWallHeight = 0.95;  // in tiles
constexpr int kMostRows = 720;        // a larger window gets the picture stretched

}  // namespace

void View3d::find_lone_props(const Area& area, const Landscape& landscape) {
    if (is_plain() || std::exchange(searched_, area) == area) return;
    lone_props_ = {area.width(), area.height(), std::nullopt};
    area.each([&](Cell cell) { lone_props_[cell - area.first] = landscape.lone_prop(cell); });
}

RayCaster::Block View3d::block_at(Cell cell, const Moment& moment) {
    constexpr int faces_of_the_dice = 9;
    constexpr double most_sinking = 0.72;
    constexpr double sinking_behind = 1.5;
    constexpr double sinking_aside = 2.5;
    const Tile tile = moment.art.looks_like_wall(cell) ? Tile::wall : moment.art.map[cell];
    const double light =
        moment.lantern == nullptr ? 1 : moment.lantern->brightness(engine::centre_of(cell), moment.mouse);
    const auto dice = static_cast<std::size_t>(dice_at(cell).below(faces_of_the_dice));
    if (tile == Tile::wall && !is_plain() && moment.art.landscape->is_country(cell))
        return {0, &textures_.country(), &textures_.country(), light};
    if (lone_prop(cell)) return {0, &textures_.floor(), &textures_.floor(), light};
    if (tile == Tile::wall || is_locked(tile, moment.art.world->keys)) {
        // What stands between the eye and the mouse sinks out of the way.
        const Point apart = engine::centre_of(cell) - moment.mouse;
        const double aside = std::abs((apart.y * std::cos(moment.angle)) - (apart.x * std::sin(moment.angle)));
        const double behind = kEyeBehind - caster_.depth_of(engine::centre_of(cell));
        const double height = kWallHeight * (1 - (most_sinking * std::clamp(behind * sinking_behind, 0.0, 1.0) *
                                                  std::clamp((1 - aside) * sinking_aside, 0.0, 1.0)));
        if (tile == Tile::wall && moment.art.map.at_or(cell, tile) == Tile::false_wall)
            return {height, &textures_.wall_top(), &textures_.false_wall_side(), light};
        if (tile == Tile::wall) return {height, &textures_.wall_top(), &textures_.wall_side(dice), light};
        const Mipmap& door = textures_.floor_with(std::string(info(tile).sprite));
        return {height, &door, &door, light};
    }
    const Mipmap* top = &textures_.floor();
    if (tile == Tile::trap) top = &textures_.floor_with(trap_sprite(*moment.art.world, cell));
    if (tile == Tile::mud || is_burrow(tile))
        top = &textures_.floor_with(std::string(info(tile).sprite), is_burrow(tile) ? static_cast<char>(tile) : ' ');
    if (tile == Tile::ice || tile == Tile::ditch || tile == Tile::board || is_plate(tile)) {
        const std::string piece = piece_sprite(moment.art, cell, false);
        top = &textures_.floor_with(piece.empty() ? std::string(info(moment.art.tile_at(cell)).sprite) : piece);
    }
    if (tile == Tile::road && dice == 0 && !is_plain())
        top = &textures_.floor_with(std::string(look_of(moment.art.theme).floor_decals[1]));
    return {0, top, top, light};
}

void View3d::add_tile_figure(std::vector<Figure>& figures, Cell cell, const Moment& moment) {
    constexpr double granary_side = 2.7;
    constexpr double granary_sinking = 0.12;
    constexpr double pickup_side = 0.62;
    constexpr double hover = 0.1;
    constexpr double trap_side = 0.9;
    constexpr double gate_side = 1.2;
    const TileInfo& tile = info(moment.art.tile_at(cell));
    if (!moment.has_seen(cell)) return;
    if (const auto lone = lone_prop(cell)) {
        figures.push_back({&textures_.sprite(lone->kind->sprite()), engine::centre_of(cell),
                           std::max(lone->place.w, lone->place.h), 0, daylight_on(moment.art).distance});
    }
    const bool stands = is_barrier(tile.tile) || tile.tile == Tile::lever;
    if (tile.role != Role::pickup && tile.tile != Tile::granary && tile.tile != Tile::trap && !stands) return;
    const Point place = engine::centre_of(cell);
    if (tile.tile == Tile::granary) {
        figures.push_back({&textures_.granary(moment.art, cell), place,
                           moment.art.world->stage->has_step_rules ? granary_side / 2 : granary_side,
                           -granary_sinking});
    } else if (stands) {
        figures.push_back({&textures_.sprite(piece_sprite(moment.art, cell, false)), place,
                           is_gate(tile.tile) ? gate_side : trap_side});
    } else if (tile.tile != Tile::trap) {
        figures.push_back(
            {&textures_.sprite(std::string(tile.sprite)), place, pickup_side, hover + moment.art.bob(cell)});
    } else if (trap_sprite(*moment.art.world, cell) == tile.sprite) {
        figures.push_back({&textures_.sprite(std::string(tile.sprite)), place, trap_side});
    }
}

void View3d::add_loose_figures(std::vector<Figure>& figures, const Area& area, const Moment& moment,
                               Direction toms_facing) {
    constexpr double sack_side = 0.85;
    constexpr double bait_side = 0.6;
    constexpr double tom_side = 1.3;
    const Pieces& pieces = moment.art.world->pieces;
    const auto shows = [&](Cell cell) { return area.contains(cell) && moment.has_seen(cell); };
    for (const Place sack : pieces.sacks.all()) {
        const Cell cell = cell_of_place(sack);
        const bool is_moving = pieces.is_sack_moving_to(cell);
        if (shows(cell))
            figures.push_back({&textures_.sprite("sack-push"),
                               is_moving ? moment.place_of(pieces.pushed_sack) : engine::centre_of(cell), sack_side});
    }
    for (const Place bait : pieces.baits.all()) {
        if (shows(cell_of_place(bait)))
            figures.push_back({&textures_.sprite("fish"), engine::centre_of(cell_of_place(bait)), bait_side});
    }
    if (!pieces.tom_target || !shows(*pieces.tom_target)) return;
    const std::string look = tom_sprite(*moment.art.world, toms_facing);
    figures.push_back({&textures_.sprite(look),
                       moment.place_of(pieces.tom),
                       tom_side,
                       0,
                       {},
                       look == "tom-right" && toms_facing == Direction::left});
}

std::vector<View3d::Figure> View3d::figures_in(const Area& area, const Moment& moment) {
    constexpr double fixture_side = 0.8;
    constexpr double actor_side = 1.15;
    constexpr double rival_opacity = 0.45;
    constexpr double seen_behind_mouse = 0.9;
    constexpr double mouse_side = 0.85;
    constexpr double mouse_sinking = 0.04;
    std::vector<Figure> figures;
    area.within(moment.art.map.area()).each([&](Cell cell) { add_tile_figure(figures, cell, moment); });
    if (moment.granary && !area.contains(*moment.granary)) add_tile_figure(figures, *moment.granary, moment);

    const int quarters = static_cast<int>(std::lround(moment.angle * 2 / std::numbers::pi));
    const auto as_seen = [quarters](Direction facing) { return turned(facing, -quarters - 1); };
    const auto is_visible = [&](const Body& actor) {
        return area.contains(actor.cell()) && moment.is_lit(actor.cell());
    };
    const World& world = *moment.art.world;
    add_scenery(figures, moment);
    add_loose_figures(figures, area, moment, as_seen(world.pieces.tom.facing));
    for (const Object& object : world.stage->fixtures) {
        if (object.kind == ObjectKind(Fixture::sign) && area.contains(object.at) && moment.has_seen(object.at))
            figures.push_back({&textures_.sprite(name_of(object.kind)), engine::centre_of(object.at), fixture_side});
    }
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (!area.contains(actor.cell())) return;
        const ActorLook look = look_of(actor, as_seen(actor.facing), world.ticks);
        if (!is_visible(actor)) {
            if (!look.eyes.empty())
                figures.push_back({&textures_.sprite(std::string(look.eyes)), moment.place_of(actor), actor_side});
            return;
        }
        figures.push_back(
            {&textures_.sprite(look.sprite), moment.place_of(actor), actor_side, 0, {}, look.is_mirrored});
        if (!look.mark.empty())
            figures.push_back({&textures_.sprite(std::string(look.mark)), moment.place_of(actor), 0.5, actor_side});
    });
    for (const RivalFigure& rival : moment.rivals) {
        if (!is_visible(rival.body)) continue;
        const Direction facing = as_seen(rival.body.facing);
        figures.push_back({&textures_.sprite(std::string("mouse-") + side_name(facing) + "-run-1"),
                           moment.place_of(rival.body), kRivalSide, 0, Colour{}.faded(rival_opacity),
                           facing == Direction::left});
    }

    std::erase_if(figures, [this](const Figure& figure) {
        return caster_.depth_of(figure.place) < kEyeBehind - seen_behind_mouse;
    });
    figures.push_back({&textures_.sprite(moment.mouse_sprite), moment.mouse, mouse_side, -mouse_sinking});
    std::stable_sort(figures.begin(), figures.end(), [this](const Figure& a, const Figure& b) {
        return caster_.depth_of(a.place) > caster_.depth_of(b.place);
    });
    return figures;
}

void View3d::add_scenery(std::vector<Figure>& figures, const Moment& moment) {
    constexpr Cell reach{15, 15};
    constexpr double sinking = 0.08;
    if (is_plain() || moment.lantern != nullptr) return;
    const Cell here = moment.art.world->mouse.cell();
    const Colour light = daylight_on(moment.art).distance;
    for (const Prop& prop : moment.art.landscape->props_in_view({here - reach, here + reach})) {
        const Cell cell = cells_touched(Rect::around(prop.foot() - Point{0, sinking}, sinking, sinking)).last;
        const bool is_on_wall = is_wall(moment.art.map, cell) && !moment.art.landscape->is_country(cell);
        const Point place = is_on_wall ? engine::centre_of(cell) : prop.foot();
        if (!prop.kind->lies_flat && caster_.depth_of(place) > kEyeBehind)
            figures.push_back({&textures_.sprite(prop.kind->sprite()), place, std::max(prop.place.w, prop.place.h),
                               (is_on_wall ? kWallHeight : 0) - sinking, light.faded(prop.opacity), prop.is_mirrored});
    }
}

void View3d::draw(const Canvas& canvas, const Moment& moment) {
    constexpr int beyond_haze = 8;
    constexpr double light_strength = 0.7;
    const Rect window = canvas.bounds();
    const double shrink = std::min(1.0, kMostRows / window.h);
    const Daylight light = daylight_on(moment.art);
    const Colour haze =
        moment.lantern != nullptr || look_of(moment.art.theme).is_underground ? palette::kDark : light.horizon;
    const Point eye = moment.mouse - (Point{std::cos(moment.angle), std::sin(moment.angle)} * kEyeBehind);
    Image& frame = caster_.begin(static_cast<int>(window.w * shrink), static_cast<int>(window.h * shrink),
                                 {eye, kEyeHeight, moment.angle}, {haze, framing::kHazeStart, kFarthest});
    draw_panorama(canvas.graphics(), frame, {caster_.horizon(), caster_.focal_length(), moment.angle, haze},
                  moment.art);

    const Cell reach{kFarthest + beyond_haze, kFarthest + beyond_haze};
    const Area area{moment.art.world->mouse.cell() - reach, moment.art.world->mouse.cell() + reach};
    find_lone_props(area, *moment.art.landscape);
    TileMap<RayCaster::Block> blocks(area.width(), area.height(), {0, &textures_.floor(), &textures_.floor()});
    area.each([&](Cell cell) {
        if (caster_.depth_of(engine::centre_of(cell)) > -1) blocks[cell - area.first] = block_at(cell, moment);
    });
    for (std::size_t i = 1; moment.way != nullptr && i < std::min<std::size_t>(moment.way->cells.size(), kFarthest);
         ++i) {
        const Cell cell = moment.way->cells[i];
        if (area.contains(cell) && moment.art.map.contains(cell) && info(moment.art.map[cell]).group != "dangers" &&
            !is_burrow(moment.art.map[cell]) && blocks[cell - area.first].height == 0)
            blocks[cell - area.first].top = &textures_.floor_with("way-mark");
    }
    for (const TomsStep& step : toms_next_steps(*moment.art.world)) {
        if (area.contains(step.cell) && blocks[step.cell - area.first].height == 0)
            blocks[step.cell - area.first].top = &textures_.floor_with("tom-step-" + keyword(step.direction));
    }
    caster_.cast(blocks, area.first);
    if (moment.art.hour) frame.multiply(Colour{}.mixed(light.sunny_side.mixed(light.shady_side, 0.5), light_strength));
    for (const Figure& figure : figures_in(area, moment)) {
        // A figure fills its tile, so only what is nearer than the tile's edge hides it. Nothing hides the mouse.
        const double depth = figure.place == moment.mouse ? 0 : caster_.depth_of(figure.place) - 0.5;
        caster_.stand(*figure.picture, figure.place, figure.side, figure.lift, depth, figure.tint, figure.mirrored);
    }
    canvas.film(caster_.frame(), window);
    for (std::size_t place = 0; place < moment.rivals.size(); ++place) {
        const auto& [rival, name] = moment.rivals[place];
        const std::optional<Rect> body = caster_.rect_of(moment.place_of(rival), kRivalSide, 0);
        if (body && area.contains(rival.cell()) && moment.is_lit(rival.cell()))
            draw_rival_name(canvas, name, body->scaled(1 / shrink), place);
    }
}

}  // namespace granary
