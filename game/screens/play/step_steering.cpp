#include "game/screens/play/step_steering.hpp"

#include "game/world/maze/moves.hpp"

namespace granary {

std::optional<Move> StepSteering::next_move(const World& world) {
    constexpr int ticks_before_tom_repeats = 16;  // longer than a tap
    if (!pressed_.empty()) {
        const Move move = pressed_.front();
        pressed_.pop_front();
        if (move == Move::wait || can_move(world, direction_of(move))) return move;
        refused_ = direction_of(move);
        pressed_.clear();
        return std::nullopt;
    }
    if (!repeating_ || !can_move(world, *repeating_) || world.has_sack(world.last_centre + *repeating_))
        return std::nullopt;
    if (!world.stage->tom) return move_of(*repeating_);
    World tried = world;
    play_move(tried, move_of(*repeating_));
    return ticks_held_ >= ticks_before_tom_repeats && tried.outcome != Outcome::caught
               ? std::optional(move_of(*repeating_))
               : std::nullopt;
}

Input StepSteering::translate(Input keys, const World& world) {
    constexpr std::size_t most_waiting = 3;
    keys = as_used_in(*world.stage, keys);
    const Input fresh{static_cast<std::uint8_t>(keys.keys & ~std::exchange(held_, keys).keys)};
    ++ticks_held_;
    if (repeating_ && !keys.holds(*repeating_)) repeating_.reset();
    for (const Move move : {Move::right, Move::down, Move::left, Move::up, Move::wait}) {
        if ((fresh.keys & input_for(move).keys) == 0) continue;
        if (pressed_.size() < most_waiting) pressed_.push_back(move);
        repeating_ = move == Move::wait ? std::nullopt : std::optional(direction_of(move));
        ticks_held_ = 0;
    }
    if (world.is_at_rest()) under_way_ = world.outcome == Outcome::unfinished ? next_move(world) : std::nullopt;
    return {static_cast<std::uint8_t>((under_way_ ? input_for(*under_way_).keys : 0) | (keys.keys & Input::kFire))};
}

}  // namespace granary
