#include "game/view/side/moving_parts.hpp"

#include "game/view/maze/maze_art.hpp"
#include "game/view/side/side_art.hpp"
#include "game/view/themes.hpp"
#include "game/world/side/boards.hpp"

namespace granary {
namespace {

/// One that is gone leaves a trace, since it will come back.
void draw_board(const Canvas& canvas, const Rect& place, const MapArt& art, Cell cell) {
    constexpr double trace = 0.18;
    constexpr double shaking = 0.03;
    if (art.world == nullptr || !is_cracking(*art.world, cell)) {
        canvas.sprite("side-board", place, Colour{}.faded(art.tile_at(cell) == Tile::board ? 1 : trace));
        return;
    }
    const double side = canvas.comfort().reduced_motion ? 0 : (art.world->ticks / 2) % 2 == 0 ? 1 : -1;
    canvas.sprite("side-board-cracking", place.moved({side * shaking * place.w, 0}));
}

bool is_squashed(const World* world, Cell spring) {
    if (world == nullptr || world->runner.bounce == 0) return false;
    const Vec apart = world->mouse.feet() - engine::box_of(spring).centre();
    return std::abs(apart.x) < 2 * kTile && apart.y < 0 && -apart.y < rules::kSpringSpeed * rules::kSpringGraceTicks;
}

void draw_side_burrow(const Canvas& canvas, const Camera& camera, Cell cell, Tile burrow) {
    constexpr double tiles = 1.5;
    constexpr double digit_drop = 0.12;
    const Rect place = camera.rect_of(cell);
    canvas.sprite("side-burrow", standing_rect(camera, {cell.x + 0.5, cell.y + 1.0}, tiles, tiles));
    draw_burrow_digit(canvas, place.moved({0, place.h * digit_drop}), burrow);
}

}  // namespace

bool draw_moving_part(const Canvas& canvas, const Camera& camera, const MapArt& art, Cell cell) {
    const Tile tile = art.map[cell];
    const Rect place = camera.rect_of(cell);
    const World* const world = art.world;
    if (tile == Tile::board) {
        draw_board(canvas, place, art, cell);
    } else if (tile == Tile::spring) {
        canvas.sprite(is_squashed(world, cell) ? "spring-squashed" : "spring", place);
    } else if (tile == Tile::lever) {
        canvas.sprite("halo", place);
        canvas.sprite(world != nullptr && world->pieces.are_hurdles_swapped ? "side-lever-right" : "side-lever-left",
                      place);
    } else if (is_hurdle(tile)) {
        const engine::Shape shape = world != nullptr ? world->shape_at(cell) : info(tile).shape_in(View::side);
        canvas.sprite(shape == engine::Shape::open ? "side-hurdle-open" : "side-hurdle-shut", place);
    } else if (is_burrow(tile)) {
        draw_side_burrow(canvas, camera, cell, tile);
    } else if (tile == Tile::timber) {
        canvas.sprite("side-timber", place);
        if (!is_masonry(art.map.at_or(cell + Direction::up, Tile::wall)))
            canvas.sprite(std::string("cap-") + look_of(art.theme).indoors.material, place);
    } else {
        return false;
    }
    return true;
}

}  // namespace granary
