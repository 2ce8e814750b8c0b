#include "game/view/run_map.hpp"

#include "game/view/actor_look.hpp"
#include "game/view/cells.hpp"
#include "game/view/darkness.hpp"
#include "game/view/metrics.hpp"
#include "game/view/route_line.hpp"

namespace granary {
namespace {

/// The mouse where its run ended, and whatever was near it.
void draw_last_moment(const Canvas& pixels, const Camera& camera, const RunMap& run) {
    constexpr double figure_tiles = 1.3;
    constexpr double least_figure = 20;
    constexpr int seen_by_day = 30;
    constexpr int seen_at_night = 2;
    const auto draw_at = [&](const Body& body, std::string_view sprite) {
        const double side = std::max(camera.tile * figure_tiles, double{least_figure});
        pixels.sprite(sprite, Rect::around(camera.to_pixels(engine::place_of(body.box.centre())), side, side));
    };
    run.end.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        const int distance = engine::grid_length(actor.cell() - run.end.mouse.cell());
        if (distance <= (run.night ? seen_at_night : seen_by_day) && camera.tile >= kLeastArtTile && !actor.is<Lift>())
            draw_at(actor, look_of(actor, Direction::down, 0).sprite);
    });
    draw_at(run.end.mouse, run.end.outcome == Outcome::won ? "mouse-cheer-1" : "mouse-sad");
}

/// A night maze that was lost shows only the tiles beside the mouse's trail, so that it gives nothing away.
void darken_off_trail(const Canvas& pixels, const Camera& camera, const RunMap& run) {
    constexpr double remembered = 0.7;
    constexpr double hair = 0.01;
    TileMap<std::uint8_t> is_seen(run.art.map.width(), run.art.map.height(), 0);
    for (const Cell cell : run.trail.cells)
        Area{cell - Cell{1, 1}, cell + Cell{1, 1}}.within(is_seen.area()).each([&](Cell near) { is_seen[near] = 1; });
    draw_darkness(pixels, camera, 2, [&](Point place) {
        const Area touched{cell_holding(place - Point{hair, hair}), cell_holding(place + Point{hair, hair})};
        return holds_all_over(touched, [&](Cell cell) { return is_seen.at_or(cell, 0) != 0; }) ? remembered : 0;
    });
}

}  // namespace

void draw_run_map(const Canvas& canvas, const Rect& room, const RunMap& run) {
    constexpr double largest_tile = 56;
    constexpr double least_side_tile = 24;
    constexpr double gloom = 0.3;
    constexpr double lantern_reach = 8;
    const Canvas pixels = canvas.in_pixels();
    canvas.rounded(room, kRadius, palette::kInk);
    const Rect window = room.inset(kGapTight).scaled(canvas.scale());
    Camera camera = camera_fitting(run.art.map, window, largest_tile * canvas.scale());
    if (run.art.view == View::side) {  // too long to show whole, so it shows where the run ended
        camera.tile = std::max(camera.tile, std::round(least_side_tile * canvas.scale()));
        camera.centre = engine::place_of(run.end.mouse.feet());
        camera.keep_within({0, 0, 1.0 * run.art.map.width(), 1.0 * run.art.map.height()});
    }
    MapArt art = run.art;
    art.world = &run.end;
    art.night = run.night;
    if (canvas.comfort().high_contrast) art.hour.reset();
    const auto draw_ways = [&] {
        if (run.shortest != nullptr) draw_way(pixels, camera, *run.shortest, kShortestLine);
        draw_way(pixels, camera, run.trail, kRunLine);
    };
    pixels.clipped(window, [&] {
        if (run.night && run.end.outcome != Outcome::won && run.art.view == View::side) {
            const Point end = engine::place_of(run.end.mouse.box.centre());
            draw_map(pixels, camera, window, art);
            draw_darkness(pixels, camera, 1,
                          [end](Point place) { return gloom + light_at(place, end, lantern_reach); });
            draw_ways();
        } else if (run.night && run.end.outcome != Outcome::won) {
            pixels.fill(window, palette::kNight);
            if (camera.tile >= kLeastArtTile) {
                draw_map(pixels, camera, window, art);
                darken_off_trail(pixels, camera, run);
            }
            draw_ways();
        } else {
            draw_map(pixels, camera, window, art, draw_ways);
        }
        draw_last_moment(pixels, camera, run);
    });
}

}  // namespace granary
