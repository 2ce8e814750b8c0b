#pragma once

#include "game/level/answer.hpp"
#include "game/level/budget.hpp"
#include "game/level/stage.hpp"

namespace granary {

struct Mark {
    enum class Result : std::uint8_t { won, blocked, caught, unfinished };

    Result result = Result::unfinished;
    std::size_t steps = 0;  ///< the moves that were made
    Cell end;
};

constexpr auto keywords(Mark::Result /*kind*/) {
    return std::to_array<std::string_view>({"won", "blocked", "caught", "unfinished"});
}

/// Follows it through a maze, whatever the clock, cats and traps.
Mark mark_answer(const SharedStage& stage, const Answer& answer);
/// On the same terms. Nothing where there is no win, or the fewest is not known.
std::optional<std::size_t> fewest_moves(const SharedStage& stage, const Budget& budget);

}  // namespace granary
