#include "game/view/figures.hpp"

#include "game/view/actor_look.hpp"
#include "game/view/cells.hpp"
#include "game/view/maze/maze_art.hpp"
#include "game/view/side/side_art.hpp"

namespace granary {

void draw_still_figures(const Canvas& pixels, const Camera& camera, const World& world) {
    constexpr double big_tiles = 2.35;
    constexpr double least_marker = 5;
    const Body& mouse = world.mouse;
    const bool is_maze = world.stage->view == View::maze;
    if (camera.tile < kLeastArtTile) {
        draw_mouse_marker(pixels, camera.to_pixels(engine::place_of(mouse.box.centre())),
                          std::max(least_marker, camera.tile));
        return;
    }
    const auto place_for = [&](const Body& body, Point tiles, double sink) {
        return is_maze ? mouse_rect(camera, engine::place_of(body.box.centre()))
                       : standing_rect(camera, engine::place_of(body.feet()) + Point{0, sink}, tiles.x, tiles.y);
    };
    const Area near = camera.cells_in(camera.viewport, 2);
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (!near.contains(actor.cell())) return;
        const ActorLook look = look_of(actor, actor.facing, world.ticks);
        if (!look.sprite.empty())
            pixels.sprite(look.sprite, place_for(actor, as_point(look.tiles), look.sink), {}, look.is_mirrored);
    });
    const double tiles = mouse.box.size.y > kTile ? big_tiles : kSideMouseTiles;
    const std::string sprite = is_maze             ? std::string("mouse-") + side_name(mouse.facing) + "-idle"
                               : mouse.is_grounded ? "mouse-side-idle"
                                                   : "mouse-side-jump";
    pixels.sprite(sprite, place_for(mouse, {tiles, tiles}, 0), {}, mouse.facing == Direction::left);
}

void draw_patrols(const Canvas& pixels, const Camera& camera, const World& world) {
    constexpr double dot_radius = 0.12;
    constexpr double line_opacity = 0.3;
    constexpr double line_breadth = 0.16;
    const Area seen = camera.cells_in(camera.viewport);
    for (const Spawn& spawn : world.stage->spawns) {
        if (spawn.tile != Tile::cat || !seen.contains(world.stage->map.cell_of(spawn.place))) continue;
        const Actor cat = Actor::spawned(spawn, world);
        const auto end_towards = [&](Direction direction) {
            Cell cell = cat.cell();
            while (seen.contains(cell) && Cat::can_enter(cell + direction, world)) cell = cell + direction;
            return cell;
        };
        const Area line = Area::between(end_towards(cat.facing), end_towards(opposite(cat.facing)));
        pixels.fill(camera.rect_of(line).inset(camera.tile * (1 - line_breadth) / 2),
                    palette::kBarn.faded(line_opacity));
        Cell cell = cat.cell();
        for (int tiles = Cat::sight(cat, world); tiles > 0; --tiles) {
            cell = cell + cat.facing;
            pixels.disc(camera.rect_of(cell).centre(), camera.tile * dot_radius, palette::kBarn);
        }
    }
}

}  // namespace granary
