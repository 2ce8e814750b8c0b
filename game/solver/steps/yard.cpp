#include "game/solver/steps/yard.hpp"

#include "game/world/maze/maze.hpp"

namespace granary {

Yard::Yard(const World& world, Counts counts)
    : stage(world.stage.get()),
      counts_{counts.grain || stage->need.grain > 0, counts.clocks},
      sack_count_(world.pieces.sacks.all().size()),
      ground_(stage->map.width(), stage->map.height(), {kUntracked, Tile::road}),
      state_(kSacks) {
    const Pieces& pieces = world.pieces;
    state_[kMouse] = place_of_cell(world.last_centre);
    state_[kTom] = pieces.tom_target ? place_of_cell(*pieces.tom_target) : kNowhere;
    state_[kFlags] =
        world.keys | (pieces.are_hurdles_swapped ? kSwapped : 0) | (static_cast<Word>(pieces.stored) * kOneStored);
    state_[kGrain] = static_cast<Word>(world.grain);
    state_.insert(state_.end(), pieces.sacks.all().begin(), pieces.sacks.all().end());
    track_tiles(world);
}

/// A pick-up is in a sack's way until it is taken. Without sacks, most of them need not be told apart.
void Yard::track_tiles(const World& world) {
    auto next_bit = static_cast<std::uint32_t>(state_.size()) * kWordBits;
    stage->map.area().each([&](Cell cell) {
        const Tile tile = world.tile_at(cell);
        const bool is_tracked = tile == Tile::board || (tile == Tile::grain && counts_.grain) ||
                                (tile == Tile::clock && counts_.clocks) ||
                                (sack_count_ > 0 && (tile == Tile::ditch || info(tile).role == Role::pickup));
        ground_[cell] = {is_tracked ? next_bit & 0xFF'FFFFU : kUntracked, tile};
        if (is_tracked) next_bit += tile == Tile::board ? 2 : 1;
    });
    state_.resize((next_bit + kWordBits - 1) / kWordBits);
}

void Yard::move_sack(Cell from, Place to) {
    const auto places = std::span(state_).subspan(kSacks, sack_count_);
    auto at = std::lower_bound(places.begin(), places.end(), place_of_cell(from));
    for (; at + 1 != places.end() && at[1] < to; ++at) at[0] = at[1];
    for (; at != places.begin() && at[-1] > to; --at) at[0] = at[-1];
    *at = to;
}

Yard::Result Yard::stride(Direction direction) {
    const Cell left = mouse_cell();
    const Cell cell = left + direction;
    const Tile tile = tile_at(cell);
    if (tile_at(left) == Tile::board) set(ground_[left].bit);
    state_[kMouse] = place_of_cell(is_burrow(tile) ? stage->landing(cell) : cell);
    if (tile != Tile::road) {
        if (tile == Tile::granary) return Result::won;
        if (tile == Tile::lever) state_[kFlags] ^= kSwapped;
        if (tile == Tile::grain && counts_.grain) ++state_[kGrain];
        if (tile == Tile::clock && counts_.clocks) ++state_[kClocks];
        state_[kFlags] |= key_given_by(tile);
        if (info(tile).role == Role::pickup && ground_[cell].bit != kUntracked) set(ground_[cell].bit);
    }
    return state_[kMouse] == state_[kTom] ? Result::caught : Result::goes_on;
}

void Yard::settle_sack(Cell cell, Direction direction) {
    for (; sack_slides_on(*this, cell, direction); cell = cell + direction) {
        move_sack(cell, place_of_cell(cell + direction));
        ticks_ += rules::kSlideTicksPerTile;
    }
    const Tile tile = tile_at(cell);
    if (!takes_sack(tile)) return;
    move_sack(cell, kNowhere);
    if (tile == Tile::granary) state_[kFlags] += kOneStored;
    if (tile == Tile::ditch) set(ground_[cell].bit + (ground_[cell].tile == Tile::board ? 1U : 0U));
}

Yard::Result Yard::move_tom() {
    if (is_won_on_plates(*this)) return Result::won;
    for (int steps = 0; state_[kTom] != kNowhere && steps < rules::kTomSteps; ++steps) {
        const Cell tom = cell_of_place(state_[kTom]);
        const auto direction = toms_step(*this, tom);
        if (!direction) break;
        state_[kTom] = place_of_cell(tom + *direction);
        ticks_ += rules::kTomTicksPerTile;
        if (state_[kTom] == state_[kMouse]) return Result::caught;
    }
    return Result::goes_on;
}

Yard::Result Yard::play(Move move) {
    ticks_ = 0;
    if (move == Move::wait) return state_[kTom] == kNowhere ? Result::blocked : move_tom();
    const Direction direction = direction_of(move);
    if (!can_move(*this, direction)) return Result::blocked;
    const Cell next = mouse_cell() + direction;
    const bool pushes = has_sack(next);
    if (pushes) move_sack(next, place_of_cell(next + direction));
    ticks_ = ticks_between(ground_[mouse_cell()].tile, ground_[next].tile);
    Result result = stride(direction);
    for (; result == Result::goes_on && !pushes && mouse_slides_on(*this, direction); result = stride(direction))
        ticks_ += rules::kSlideTicksPerTile;
    if (result != Result::goes_on) return result;
    if (pushes) settle_sack(next + direction, direction);
    return move_tom();
}

}  // namespace granary
