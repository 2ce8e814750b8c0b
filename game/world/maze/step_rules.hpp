#pragma once

#include <optional>

#include "game/level/stage.hpp"

// Who may go where in a maze with pieces. A `Yard` says how things stand: the real world is one, and the solver's
// compact state another, so that both judge a move by these same rules.
namespace granary {

template <class Yard>
bool are_plates_pressed(const Yard& yard, std::size_t letter) {
    const std::vector<Cell>& plates = yard.stage->plates[letter];
    return std::all_of(plates.begin(), plates.end(), [&yard](Cell plate) { return yard.is_stood_on(plate); });
}

/// For a gate or a hurdle.
template <class Yard>
bool is_barrier_open(const Yard& yard, Cell cell, Tile tile) {
    return (is_gate(tile) ? are_plates_pressed(yard, letter_number(tile))
                          : (tile == Tile::hurdle) == yard.are_hurdles_swapped()) ||
           yard.is_stood_on(cell);
}

template <class Yard>
bool is_granary_open(const Yard& yard) {
    return yard.sacks_stored() >= yard.stage->need.sacks && yard.grain_taken() >= yard.stage->need.grain;
}

/// Whatever sack lies there.
template <class Yard>
bool is_open_to_mouse(const Yard& yard, Cell cell) {
    const Tile tile = yard.tile_at(cell);
    if (tile == Tile::road) return true;
    if (is_barrier(tile)) return is_barrier_open(yard, cell, tile);
    if (tile == Tile::granary) return is_granary_open(yard);
    return tile != Tile::wall && tile != Tile::ditch && !is_locked(tile, yard.keys_held());
}

template <class Yard>
bool is_open_to_sack(const Yard& yard, Cell cell) {
    const Tile tile = yard.tile_at(cell);
    return (bears_sack(tile) || takes_sack(tile)) && !yard.has_sack(cell) && !yard.stops_sack(cell) &&
           (!is_barrier(tile) || is_barrier_open(yard, cell, tile));
}

template <class Yard>
bool is_open_to_tom(const Yard& yard, Cell cell) {
    const Tile tile = yard.tile_at(cell);
    if (tile == Tile::wall || takes_sack(tile) || is_burrow(tile) || key_needed_by(tile) != 0) return false;
    return !yard.has_sack(cell) && (!is_barrier(tile) || is_barrier_open(yard, cell, tile));
}

template <class Yard>
bool can_move(const Yard& yard, Direction direction) {
    const Cell next = yard.mouse_cell() + direction;
    return is_open_to_mouse(yard, next) && (!yard.has_sack(next) || is_open_to_sack(yard, next + direction));
}

template <class Yard>
bool mouse_slides_on(const Yard& yard, Direction direction) {
    const Cell next = yard.mouse_cell() + direction;
    return yard.tile_at(yard.mouse_cell()) == Tile::ice && is_open_to_mouse(yard, next) && !yard.has_sack(next);
}

template <class Yard>
bool sack_slides_on(const Yard& yard, Cell sack, Direction direction) {
    return yard.tile_at(sack) == Tile::ice && is_open_to_sack(yard, sack + direction);
}

/// Towards the mouse: sideways if he can, else up or down, else not at all.
template <class Yard>
std::optional<Direction> toms_step(const Yard& yard, Cell tom) {
    const Cell apart = yard.mouse_cell() - tom;
    const Direction across = apart.x > 0 ? Direction::right : Direction::left;
    const Direction along = apart.y > 0 ? Direction::down : Direction::up;
    if (apart.x != 0 && is_open_to_tom(yard, tom + across)) return across;
    if (apart.y != 0 && is_open_to_tom(yard, tom + along)) return along;
    return std::nullopt;
}

template <class Yard>
bool is_won_on_plates(const Yard& yard) {
    const auto is_covered = [&yard](const std::vector<Cell>& plates) {
        return std::all_of(plates.begin(), plates.end(), [&yard](Cell plate) { return yard.has_sack(plate); });
    };
    return yard.stage->aim == Aim::plates &&
           std::all_of(yard.stage->plates.begin(), yard.stage->plates.end(), is_covered);
}

}  // namespace granary
