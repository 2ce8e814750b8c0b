#pragma once

#include "game/level/answer.hpp"
#include "game/level/budget.hpp"
#include "game/level/notation.hpp"
#include "game/level/stage.hpp"

namespace granary {

struct Mark {
    enum class Result : std::uint8_t { won, blocked, caught, unfinished };

    /// The step that can't be made, or that ends with Old Tom.
    struct Fault {
        std::size_t number;        ///< from 1
        std::optional<Move> move;  ///< none for a place that isn't in line with the last
        Cell from;
        Cell to;
    };

    Result result = Result::unfinished;
    std::size_t steps = 0;  ///< the moves that were made
    Cell end;
    std::optional<Fault> fault{};
    std::vector<Cell> trail{};  ///< where each move ended, after the start
};

constexpr auto keywords(Mark::Result /*kind*/) {
    return std::to_array<std::string_view>({"won", "blocked", "caught", "unfinished"});
}

/// Follows it through a maze, whatever the clock, cats and traps.
/// Without a notation, places are x,y from 0 unless only the other order makes the first of them the start.
Mark mark_answer(const SharedStage& stage, const Answer& answer, std::optional<Notation> notation = {});
/// On the same terms. Nothing where there is no win, or the fewest is not known.
std::optional<std::size_t> fewest_moves(const SharedStage& stage, const Budget& budget);

}  // namespace granary
