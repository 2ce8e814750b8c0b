#include "game/view/maze/piece_art.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <utility>

#include "game/view/maze/maze_art.hpp"
#include "game/view/route_line.hpp"

namespace granary {
namespace {

bool is_open_in(const MapArt& art, Cell cell, Tile barrier) {
    return art.world == nullptr ? barrier == Tile::open_hurdle : is_barrier_open(*art.world, cell, barrier);
}

/// Across, and then up or down.
std::vector<Cell> tie_between(Cell plate, Cell gate) {
    std::vector<Cell> cells{plate};
    while (cells.back() != gate) {
        const Cell apart = gate - cells.back();
        cells.push_back(cells.back() + (apart.x != 0 ? Cell{apart.x > 0 ? 1 : -1, 0} : Cell{0, apart.y > 0 ? 1 : -1}));
    }
    return cells;
}

void draw_ties(const Canvas& canvas, const Camera& camera, const MapArt& art, std::span<const Cell> plates,
               std::span<const Cell> gates) {
    constexpr std::array colours{Colour::hex(0xA86A0C), palette::kRiver, Colour::hex(0x8450A0)};  // by letter
    constexpr std::size_t most_pairs = 200;
    constexpr double apart = 0.12;
    constexpr double slack_opacity = 0.55;
    if (plates.size() * gates.size() > most_pairs) return;
    for (const Cell plate : plates) {
        const std::size_t letter = letter_number(art.map[plate]);
        const bool is_pressed = art.world != nullptr && art.world->is_stood_on(plate);
        for (const Cell gate : gates) {
            if (letter_number(art.map[gate]) != letter) continue;
            draw_route_line(canvas, camera, tie_between(plate, gate),
                            {.colour = colours[letter].faded(is_pressed ? 1 : slack_opacity),
                             .dotted = true,
                             .shift = apart * (static_cast<double>(letter) - 1)});
        }
    }
}

Point place_of_moving(const Body& body, const MapArt& art) {
    return engine::place_of(body.box.centre()) - (engine::place_of(body.moved) * art.lag);
}

void draw_tom(const Canvas& canvas, const Camera& camera, const MapArt& art) {
    constexpr double second_step_opacity = 0.6;
    constexpr double larger = 0.08;
    constexpr double bounce = 0.07;
    const Body& tom = art.world->pieces.tom;
    double opacity = 1;
    for (const TomsStep& step : toms_next_steps(*art.world))
        canvas.sprite("tom-step-" + keyword(step.direction), camera.rect_of(step.cell),
                      Colour{}.faded(std::exchange(opacity, second_step_opacity)));
    const Point place = place_of_moving(tom, art);
    const double lift =
        canvas.comfort().reduced_motion ? 0 : bounce * std::abs(std::cos(std::numbers::pi * (place.x + place.y - 0.5)));
    const Rect body = mouse_rect(camera, place - Point{0, lift});
    const std::string sprite = tom_sprite(*art.world, tom.facing);
    draw_shadow(canvas, body, art);
    canvas.sprite(sprite, body.inset(-body.w * larger), {}, sprite == "tom-right" && tom.facing == Direction::left);
}

}  // namespace

std::string piece_sprite(const MapArt& art, Cell cell, bool may_be_edge_on) {
    const Tile was = art.map[cell];
    const Tile tile = art.tile_at(cell);
    const World* const world = art.world;
    if ((was == Tile::ditch || was == Tile::board) && tile == Tile::road) return "ditch-filled";
    if (tile == Tile::board) return world != nullptr && world->last_centre == cell ? "board-cracked" : "board-whole";
    if (tile == Tile::lever) return world != nullptr && world->are_hurdles_swapped() ? "lever-right" : "lever-left";
    if (is_plate(tile))
        return fmt::format("plate-{}-{}", static_cast<char>(tile),
                           world != nullptr && world->is_stood_on(cell) ? "down" : "up");
    if (!is_barrier(tile)) return "";
    const bool is_edge_on =
        may_be_edge_on && is_wall(art.map, cell + Direction::up) && is_wall(art.map, cell + Direction::down);
    return fmt::format("{}{}-{}", is_gate(tile) ? name_of(tile) : "hurdle", is_edge_on ? "-side" : "",
                       is_open_in(art, cell, tile) ? "open" : "shut");
}

std::string tom_sprite(const World& world, Direction seen_facing) {
    const bool is_stuck =
        world.outcome == Outcome::won ||
        (world.has_started() && world.outcome == Outcome::unfinished && world.pieces.turn != Pieces::Turn::tom &&
         !toms_step(world, world.pieces.tom_target.value()));
    return is_stuck ? "tom-sulk" : std::string("tom-") + side_name(seen_facing);
}

std::vector<TomsStep> toms_next_steps(const World& world) {
    std::vector<TomsStep> steps;
    if (!world.pieces.tom_target || !world.is_at_rest() || world.outcome != Outcome::unfinished) return steps;
    Environment later = world;  // NOLINT(cppcoreguidelines-slicing): his steps need no actors
    Cell& tom = *later.pieces.tom_target;
    while (std::ssize(steps) < rules::kTomSteps) {
        const auto direction = toms_step(later, tom);
        if (!direction) break;
        tom = tom + *direction;
        steps.push_back({tom, *direction});
    }
    return steps;
}

void draw_flat_pieces(const Canvas& canvas, const Camera& camera, const Area& cells, const MapArt& art) {
    std::vector<Cell> wet;
    std::vector<Cell> plates;
    std::vector<Cell> gates;
    cells.each([&](Cell cell) {
        if (art.map[cell] == Tile::ditch || art.map[cell] == Tile::board) wet.push_back(cell);
        if (is_plate(art.map[cell])) plates.push_back(cell);
        if (is_gate(art.map[cell])) gates.push_back(cell);
    });
    for (const Cell cell : wet) {
        if (const std::string sprite = piece_sprite(art, cell, false); !sprite.empty())
            canvas.sprite(sprite, camera.rect_of(cell));
    }
    draw_ties(canvas, camera, art, plates, gates);
    for (const Cell cell : plates) canvas.sprite(piece_sprite(art, cell, false), camera.rect_of(cell));
}

void draw_loose_pieces(const Canvas& canvas, const Camera& camera, const Area& cells, const MapArt& art) {
    constexpr double sack_lift = 0.1;
    constexpr double lift_on_plate = 0.24;
    const Pieces& pieces = art.world->pieces;
    for (const Place bait : pieces.baits.all()) {
        if (cells.contains(cell_of_place(bait))) canvas.sprite("fish", camera.rect_of(cell_of_place(bait)));
    }
    for (const Place sack : pieces.sacks.all()) {
        const Cell cell = cell_of_place(sack);
        if (!cells.contains(cell)) continue;
        const bool is_moving = pieces.is_sack_moving_to(cell);
        const Point place = is_moving ? place_of_moving(pieces.pushed_sack, art) : engine::centre_of(cell);
        const double lift = !is_moving && is_plate(art.map[cell]) ? lift_on_plate : sack_lift;
        const Rect body = Rect::around(camera.to_pixels(place - Point{0, lift}), camera.tile, camera.tile);
        draw_shadow(canvas, body, art);
        canvas.sprite("sack-push", body);
    }
    if (pieces.tom_target) draw_tom(canvas, camera, art);
}

}  // namespace granary
