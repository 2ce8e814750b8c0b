#include "tests/support/review/difficulty.hpp"

#include <fmt/format.h>

#include <cmath>

#include "game/solver/steps/marking.hpp"
#include "game/solver/steps/yard.hpp"
#include "tests/support/imperfect_player.hpp"

namespace granary {
namespace {

std::size_t positions_searched(const SharedStage& stage) {
    constexpr std::size_t most_positions = 2'000'000;
    const World start(stage);
    Yard yard(start, {});
    Pacer pacer(Budget::unlimited());
    StateStore seen(yard.state().size(), pacer);
    seen.add(yard.state());
    for (std::uint32_t next = 0; next < seen.size() && seen.size() < most_positions; ++next) {
        for (const Move move : {Move::right, Move::down, Move::left, Move::up, Move::wait}) {
            yard.load(seen[next]);
            const Yard::Result result = yard.play(move);
            if (result == Yard::Result::won) return seen.size();
            if (result == Yard::Result::goes_on) seen.add(yard.state());
        }
    }
    return seen.size();
}

}  // namespace

Difficulty difficulty_of(const Level& level) {
    const SharedStage stage = make_stage(level);
    Difficulty difficulty;
    if (stage->has_step_rules && !stage->is_step_puzzle()) return difficulty;
    if (stage->is_step_puzzle()) {
        difficulty.moves = static_cast<int>(fewest_moves(stage, Budget::unlimited()).value_or(0));
        difficulty.positions = positions_searched(stage);
    }
    int wins = 0;
    for (Seed seed = 0; seed < Difficulty::kTries; ++seed) {
        if (stage->is_step_puzzle()) {
            wins += tinker_with_puzzle(stage, seed) ? 1 : 0;
            continue;
        }
        const World end = level.view == View::maze ? wander_through_maze(stage, level.night, seed)
                                                   : stumble_through_barn(stage, seed);
        wins += end.outcome == Outcome::won ? 1 : 0;
        difficulty.ends += end.outcome == Outcome::won
                               ? fmt::format(" {}s", end.ticks / rules::kTicksPerSecond)
                               : fmt::format(" {}@{},{}", keyword(end.outcome), end.mouse.cell().x, end.mouse.cell().y);
    }
    difficulty.wins = wins;
    return difficulty;
}

ChapterDifficulty summary_of(std::span<const Difficulty> levels) {
    double logarithms = 0;
    int puzzles = 0;
    int wins = 0;
    int tries = 0;
    for (const Difficulty& level : levels) {
        if (level.positions > 0) {
            logarithms += std::log(static_cast<double>(level.positions));
            ++puzzles;
        }
        wins += level.wins.value_or(0);
        tries += level.wins ? Difficulty::kTries : 0;
    }
    return {puzzles == 0 ? 0 : static_cast<int>(std::lround(std::exp(logarithms / puzzles))),
            tries == 0 ? 0 : 100 * wins / tries};
}

}  // namespace granary
