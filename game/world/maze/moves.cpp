#include "game/world/maze/moves.hpp"

#include <utility>

#include "game/world/maze/glide.hpp"
#include "game/world/maze/maze.hpp"

namespace granary {
namespace {

using Turn = Pieces::Turn;

/// Whatever the ground.
void slide_ahead(Body& body, int ticks_per_tile) {
    body.moved = Vec{offset(body.facing).x, offset(body.facing).y} * (kTile / ticks_per_tile);
    body.box = body.box.moved(body.moved);
}

void end_move(World& world) {
    world.pieces.turn = Turn::rest;
    ++world.pieces.moves;
}

bool is_caught_by_tom(World& world, Events& events) {
    if (world.pieces.tom_target != world.last_centre) return false;
    world.outcome = Outcome::caught;
    events.emplace_back(Event::Kind::caught, world.last_centre);
    return true;
}

void next_step_of_tom(World& world, Events& events) {
    Pieces& pieces = world.pieces;
    const auto direction = pieces.tom_steps_left-- > 0 ? toms_step(world, *pieces.tom_target) : std::nullopt;
    if (!direction) {
        pieces.tom_steps_left = 0;
        end_move(world);
        return;
    }
    pieces.turn = Turn::tom;
    pieces.tom.facing = *direction;
    pieces.tom_target = *pieces.tom_target + *direction;
    events.emplace_back(Event::Kind::tom_stepped, *pieces.tom_target);
}

void pass_to_tom(World& world, Events& events) {
    if (is_won_on_plates(world) && world.ticks_left > 0) {
        world.outcome = Outcome::won;
        events.emplace_back(Event::Kind::won, world.last_centre);
    }
    world.pieces.tom_steps_left =
        world.pieces.tom_target && world.outcome == Outcome::unfinished ? rules::kTomSteps : 0;
    next_step_of_tom(world, events);
}

void send_sack(Pieces& pieces, Cell from, Direction direction) {
    pieces.pushed_sack = {engine::box_of(from), direction};
    pieces.sack_target = from + direction;
    pieces.sacks.remove(from);
    pieces.sacks.add(pieces.sack_target);
}

void settle_sack(World& world, Events& events) {
    Pieces& pieces = world.pieces;
    const Cell cell = pieces.sack_target;
    const Tile tile = world.tile_at(cell);
    if (sack_slides_on(world, cell, pieces.pushed_sack.facing)) {
        if (std::exchange(pieces.turn, Turn::sack_slide) == Turn::push) events.emplace_back(Event::Kind::slid, cell);
        send_sack(pieces, cell, pieces.pushed_sack.facing);
        return;
    }
    if (takes_sack(tile)) {
        pieces.sacks.remove(cell);
        if (tile == Tile::granary) ++pieces.stored;
        if (tile == Tile::ditch) world.change_tile(cell, Tile::road);
        events.emplace_back(tile == Tile::granary ? Event::Kind::stored_sack : Event::Kind::filled_ditch, cell);
    }
    pass_to_tom(world, events);
}

void leave_and_meet(World& world, Cell left, Events& events) {
    Pieces& pieces = world.pieces;
    const Cell cell = world.last_centre;
    if (world.tile_at(left) == Tile::board) {
        world.change_tile(left, Tile::ditch);
        pieces.baits.remove(left);
        events.emplace_back(Event::Kind::broke_board, left);
    }
    if (world.tile_at(cell) == Tile::lever) {
        pieces.are_hurdles_swapped = !pieces.are_hurdles_swapped;
        events.emplace_back(Event::Kind::pulled_lever, cell);
    }
    if (world.tile_at(cell) == Tile::false_wall) {
        world.change_tile(cell, Tile::road);
        events.emplace_back(Event::Kind::found_passage, cell);
    }
    if (pieces.baits.contains(cell) && !std::exchange(pieces.carries_bait, true)) {
        pieces.baits.remove(cell);
        events.emplace_back(Event::Kind::took_bait, cell);
    }
}

void end_stride(World& world, Events& events) {
    Pieces& pieces = world.pieces;
    const Cell left = world.last_centre;
    const bool has_turned_back = world.mouse.cell() == left;
    arrive(world, events);
    pieces.mouse_target = world.last_centre;
    if (has_turned_back) {
        pieces.turn = Turn::rest;
        return;
    }
    leave_and_meet(world, left, events);
    if (world.outcome != Outcome::unfinished || is_caught_by_tom(world, events)) {
        end_move(world);
    } else if (pieces.turn == Turn::push) {
        settle_sack(world, events);
    } else if (mouse_slides_on(world, world.mouse.facing)) {
        if (std::exchange(pieces.turn, Turn::slide) != Turn::slide)
            events.emplace_back(Event::Kind::slid, world.last_centre);
        pieces.mouse_target = world.last_centre + world.mouse.facing;
    } else {
        pass_to_tom(world, events);
    }
}

void begin_move(World& world, Input input, Events& events) {
    Pieces& pieces = world.pieces;
    const auto direction = world.steering.choose([&world](Direction each) { return can_move(world, each); });
    if (!direction) {
        if ((input.keys & Input::kJump) != 0) pass_to_tom(world, events);
        return;
    }
    const Cell next = world.last_centre + *direction;
    world.mouse.facing = *direction;
    pieces.mouse_target = next;
    pieces.turn = pieces.tom_target || world.tile_at(next) == Tile::ice ? Turn::step : Turn::free_step;
    if (!world.has_sack(next)) return;
    pieces.turn = Turn::push;
    send_sack(pieces, next, *direction);
    events.emplace_back(Event::Kind::pushed, next);
}

void advance_move(World& world, Events& events) {
    Pieces& pieces = world.pieces;
    Body& mouse = world.mouse;
    if (pieces.turn == Turn::tom) {
        slide_ahead(pieces.tom, rules::kTomTicksPerTile);
        if (pieces.tom.is_centred())
            is_caught_by_tom(world, events) ? end_move(world) : next_step_of_tom(world, events);
    } else if (pieces.turn == Turn::sack_slide) {
        slide_ahead(pieces.pushed_sack, rules::kSlideTicksPerTile);
        if (pieces.pushed_sack.is_centred()) settle_sack(world, events);
    } else if (pieces.turn != Turn::rest) {
        pieces.turn == Turn::slide ? slide_ahead(mouse, rules::kSlideTicksPerTile)
                                   : glide(mouse, kTile / rules::kMazeTicksPerTile, world);
        if (pieces.turn == Turn::push) {
            pieces.pushed_sack.moved = mouse.moved;
            pieces.pushed_sack.box = pieces.pushed_sack.box.moved(mouse.moved);
        }
        if (mouse.is_centred()) end_stride(world, events);
    }
}

void drop_bait(World& world, Input input, Events& events) {
    Pieces& pieces = world.pieces;
    const bool drops = (input.keys & Input::kFire) != 0;
    const Cell cell = world.last_centre;
    if (std::exchange(pieces.was_dropping, drops) || !drops || !pieces.carries_bait || pieces.baits.contains(cell))
        return;
    pieces.carries_bait = false;
    pieces.baits.add(cell);
    events.emplace_back(Event::Kind::dropped_bait, cell);
}

unsigned open_gates(const World& world) {
    unsigned letters = 0;
    for (const Tile gate : kGateTiles) {
        if (world.stage->census[gate] > 0 && are_plates_pressed(world, letter_number(gate)))
            letters |= 1U << letter_number(gate);
    }
    return letters;
}

}  // namespace

void step_move(World& world, Input input, Events& events) {
    Pieces& pieces = world.pieces;
    const unsigned gates_before = open_gates(world);
    pieces.tom.moved = {};
    drop_bait(world, input, events);
    if (pieces.turn == Turn::rest) {
        begin_move(world, input, events);
    } else if (pieces.turn == Turn::free_step && world.steering.turns_back(world.mouse.facing)) {
        world.mouse.facing = opposite(world.mouse.facing);
    }
    advance_move(world, events);
    if (open_gates(world) != gates_before) events.emplace_back(Event::Kind::moved_gate, world.last_centre);
}

void note_cats(World& world) {
    Places& cats = world.pieces.cats;
    cats.clear();
    world.actors.each([&cats](engine::Handle /*handle*/, const Actor& actor) {
        cats.add(engine::cell_at(actor.box.corner));
        cats.add(engine::cell_at(actor.box.corner + actor.box.size - Vec{1, 1}));
    });
}

}  // namespace granary
