#include "game/screens/play/maze_controls.hpp"

#include "game/world/maze/moves.hpp"

namespace granary {
namespace {

/// A wall or a door explains itself.
std::optional<Message> reason_against(Direction direction, const World& world) {
    const Cell next = world.last_centre + direction;
    const Tile tile = world.tile_at(next);
    if (world.has_sack(next)) {
        const Cell beyond = next + direction;
        if (world.has_sack(beyond)) return Message{"refusal.two-sacks"};
        const Tile thing = world.pieces.tom_target == beyond     ? Tile::tom
                           : world.pieces.cats.contains(beyond)  ? Tile::cat
                           : world.pieces.baits.contains(beyond) ? Tile::bait
                           : is_hurdle(world.tile_at(beyond))    ? Tile::hurdle
                                                                 : world.tile_at(beyond);
        return Message{"refusal.sack", {{"thing", "tile." + std::string(info(thing).name)}}};
    }
    if (is_barrier(tile)) return Message{is_gate(tile) ? "refusal.gate" : "refusal.hurdle"};
    if (tile == Tile::ditch) return Message{"refusal.ditch"};
    if (tile != Tile::granary) return std::nullopt;
    const Need need = world.stage->need;
    if (need.sacks > world.pieces.stored)
        return Message{"refusal.sacks", {{"count", need.sacks - world.pieces.stored}}};
    return Message{"refusal.grain", {{"count", need.grain - world.grain}}};
}

}  // namespace

Input MazeControls::translate(Input keys, const World& world, bool is_from_above) {
    keys.keys |= std::exchange(pointed_, {}).keys;
    if (keys != Input{}) walk_.reset();
    const Input steered = world.stage->has_step_rules ? steps_.translate(keys, world)
                          : is_from_above             ? forgiving_.translate(keys, world)
                                                      : keys;
    if (const auto refused = steps_.take_refused()) refusal_ = reason_against(*refused, world);
    const auto walked = walk_ ? walk_->next(world) : std::nullopt;
    if (!walked) walk_.reset();
    return walked.value_or(steered);
}

void MazeControls::point_at(Cell cell, const World& world, bool is_dark) {
    const Cell here = world.stage->has_step_rules ? world.pieces.mouse_target : world.last_centre;
    walk_.reset();
    if (cell == here && world.stage->tom) pointed_ = input_for(Move::wait);
    for (const Direction direction : kDirections) {
        if (world.stage->has_step_rules && here + direction == cell) pointed_ = {Input::key_of(direction)};
    }
    if (pointed_ != Input{} || is_wall(world.stage->map, cell)) return;
    steps_.forget({});
    walk_ = Walk::to(cell, world, is_dark);
    if (!walk_) refusal_ = Message{"refusal.no-walk"};
}

void MazeControls::forget(Input keys) {
    *this = {};
    steps_.forget(keys);
}

}  // namespace granary
