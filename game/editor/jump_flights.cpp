#include "game/editor/jump_flights.hpp"

namespace granary {

std::vector<Way> jump_flights(const Map& map, Cell cell) {
    constexpr Cell margin{12, 8};
    if (!map.contains(cell) || info(map[cell]).shape_in(View::side) != engine::Shape::open) return {};
    const Area part = Area{cell - margin, cell + margin}.within(map.area());
    auto stage = std::make_shared<Stage>();
    stage->view = View::side;
    stage->map = map.cut(part, Tile::wall);
    stage->start = cell - part.first;
    stage->seconds = 2;
    for (Tile& tile : stage->map.tiles()) {
        const engine::Shape shape = info(tile).shape_in(View::side);
        if (shape == engine::Shape::solid) tile = Tile::wall;
        if (shape == engine::Shape::open && tile != Tile::ladder) tile = Tile::road;
        if (tile == Tile::board) tile = Tile::plank;
    }
    stage->census = Census(stage->map);

    std::vector<Way> flights;
    for (const Direction direction : {Direction::left, Direction::right}) {
        World world(stage);
        if (!world.mouse.is_grounded) return {};
        world.mouse.velocity.x = offset(direction).x * rules::kRunSpeed;
        Way& flight = flights.emplace_back();
        do {
            flight.follow(world, step(world, {static_cast<std::uint8_t>(Input::key_of(direction) | Input::kJump)}));
        } while (!world.mouse.is_grounded && world.outcome == Outcome::unfinished);
        for (Vec& place : flight.places) place = place + engine::box_of(part.first).corner;
    }
    return flights;
}

}  // namespace granary
