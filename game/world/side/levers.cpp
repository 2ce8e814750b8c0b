#include "game/world/side/levers.hpp"

#include "game/world/side/motion.hpp"

namespace granary {
namespace {

std::optional<Cell> lever_under(const Environment& world, const Box& box) {
    std::optional<Cell> found;
    engine::cells_under(box).each([&](Cell cell) {
        if (world.tile_at(cell) == Tile::lever && touches(box, cell)) found = cell;
    });
    return found;
}

}  // namespace

bool pull_lever(Environment& world, const Body& body, Events& events) {
    if (world.stage->census[Tile::lever] == 0) return false;
    const auto lever = lever_under(world, body.box);
    if (!lever || lever_under(world, body.box.moved(-body.moved))) return false;
    world.pieces.are_hurdles_swapped = !world.pieces.are_hurdles_swapped;
    events.emplace_back(Event::Kind::pulled_lever, *lever);
    return true;
}

void note_hurdles_in_use(World& world) {
    if (world.stage->census[Tile::hurdle] + world.stage->census[Tile::open_hurdle] == 0) return;
    Places& in_use = world.pieces.hurdles_in_use;
    in_use.clear();
    const auto note = [&](const Box& box) {
        engine::cells_under(box).each([&](Cell cell) {
            if (is_hurdle(world.tile_at(cell))) in_use.add(cell);
        });
    };
    note(world.mouse.box);
    world.actors.each([&](engine::Handle /*handle*/, const Actor& actor) {
        if (actor.traits().meets_tiles) note(actor.box);
    });
}

}  // namespace granary
