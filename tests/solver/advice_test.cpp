#include "game/solver/advice.hpp"

#include "game/solver/solve.hpp"
#include "game/world/timeline.hpp"
#include "tests/support/plain_puzzle.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/testing.hpp"

namespace granary {

TEST_CASE("a sack is lost on the squares from which no push brings it to a plate") {
    CHECK(lost_squares(puzzle_from("M... .S.p ....")).size() == 9);
    CHECK(lost_squares(puzzle_from("M.S.G")).empty());
}

TEST_CASE("the pieces that a puzzle can be won without are found, and only those") {
    using Cells = std::vector<Cell>;
    const auto spare = [](std::string_view rows, Need need = {}) {
        return spare_pieces(puzzle_from(rows, need), Budget::unlimited());
    };
    CHECK(spare("Ml[G").empty());
    CHECK(spare("Ml[G ....") == Cells{{1, 0}, {2, 0}});
    CHECK(spare("M.S.G S####", {1, 0}) == Cells{{0, 1}});
    CHECK(spare("M..G#T") == Cells{{5, 0}});
}

TEST_CASE("each change that is offered makes the shortest win as long as it says, and longer than it was") {
    const Level level = puzzle_from("M.... .#S#. ..... ..p..");
    const std::vector<Hardening> offers = hardenings(level, Budget::unlimited());
    REQUIRE_FALSE(offers.empty());
    for (const Hardening& offer : offers) {
        Level changed = level;
        changed.map[offer.cell] = offer.tile;
        CHECK(PlainPuzzle(changed).fewest_moves() == offer.fewest_moves);
        CHECK(offer.fewest_moves > PlainPuzzle(level).fewest_moves());
        CHECK(offer.fewest_moves <= offers.front().fewest_moves);
    }
    CHECK(hardenings(level_from("M..G"), Budget::unlimited()).empty());
}

TEST_CASE("a timeline gives any moment of a run, and counts a maze's moves and a side level's ticks") {
    const SharedStage puzzle = make_stage(puzzle_from("M.S__.G", {1, 0}));
    const Verdict verdict = solve(puzzle);
    const Timeline moves(puzzle, verdict.recording, Budget::unlimited());
    CHECK(moves.steps() == std::ssize(verdict.moves.value()));
    CHECK(moves.at(moves.tick_after(2)).pieces.moves == 2);

    const SharedStage barn = make_stage(side_level("M.t#G #####"));
    const Timeline ticks(barn, parse_recording("-5 J600"), Budget::unlimited());
    CHECK(ticks.steps() == replay(barn, parse_recording("J600")).ticks);
    const Timeline long_run(make_stage(side_level("M#t..G ######")), parse_recording("J600"), Budget::unlimited());
    CHECK(long_run.at(300).actors == replay(long_run.at(0).stage, parse_recording("J300")).actors);
}

}  // namespace granary
