#include "game/solver/steps/step_search.hpp"

#include "game/solver/grain_tour.hpp"
#include "game/solver/steps/push_search.hpp"
#include "game/solver/steps/puzzle_maker.hpp"
#include "game/solver/steps/room_search.hpp"
#include "game/solver/steps/yard.hpp"
#include "tests/support/plain_puzzle.hpp"
#include "tests/support/puzzles.hpp"
#include "tests/support/testing.hpp"
#include "tests/support/unhurried.hpp"

namespace granary {

TEST_CASE("on random puzzles the solver gives the verdict and the length of a separate brute-force search") {
    const std::string_view tiles = GENERATE("SSSp", "SSpP~:", "TpP#S", "S___wp", "l[]%%*", "SSpPl[]w%__T*xX");
    engine::Random random(16);
    int wins = 0;
    int refusals = 0;
    for (int trial = 0; trial < 250; ++trial) {
        const Level level = random_puzzle(random, tiles);
        if (unplayable_reason(level) || !make_stage(level)->is_step_puzzle()) continue;
        const SharedStage stage = make_stage(level);
        CAPTURE(map_text(level.map), level.need.sacks, level.need.grain);
        const auto fewest = PlainPuzzle(level).fewest_moves();
        const Verdict verdict = solve(stage);
        REQUIRE(verdict.status == (fewest ? Status::winnable : Status::unwinnable));
        ++(fewest ? wins : refusals);
        if (has_only_sacks(*stage))
            REQUIRE(search_pushes(World(stage), PushOrder::nearest, SIZE_MAX, Budget::unlimited()).moves.has_value() ==
                    fewest.has_value());
        if (!fewest) continue;
        REQUIRE(verdict.is_shortest);
        REQUIRE(verdict.moves->size() == *fewest);
        REQUIRE(replay(stage, verdict.recording).pieces.moves == std::ssize(*verdict.moves));
    }
    CHECK(wins > 15);
    CHECK(refusals > 3);
}

TEST_CASE("the search of a room from both ends finds wins as short as the search by pushes, or none") {
    engine::Random random(3);
    std::array<int, 2> by_verdict{};
    for (int trial = 0; trial < 300; ++trial) {
        const bool is_wide = trial % 10 == 0;  // more cells than two words hold
        const std::string_view pieces = trial % 2 == 0 ? "MSSpp" : trial % 3 == 0 ? "MSSSppp" : "MSSG";
        Level level = puzzle_from(pieces, {pieces.ends_with('G') ? 2 : 0, 0});
        level.map = Map(is_wide ? 20 : 7, is_wide ? 7 : 6, Tile::road);
        for (Tile& tile : level.map.tiles()) tile = random.below(8) == 0 ? Tile::wall : Tile::road;
        for (std::size_t placed = 0; placed < pieces.size();) {
            Tile& tile = level.map.tiles()[random.next() % level.map.tiles().size()];
            if (tile == Tile::road) tile = static_cast<Tile>(pieces[placed++]);
        }
        const World start(make_stage(level));
        CAPTURE(map_text(level.map));
        const StepSearch both_ends = search_room(start, SIZE_MAX, Budget::unlimited()).value();
        const StepSearch by_pushes = search_pushes(start, PushOrder::fewest_moves, SIZE_MAX, Budget::unlimited());
        REQUIRE(both_ends.proves_no_win == by_pushes.proves_no_win);
        ++by_verdict[both_ends.moves ? 1 : 0];
        if (!both_ends.moves) continue;
        REQUIRE(both_ends.moves->size() == by_pushes.moves->size());
        REQUIRE(after_moves(level, route_text(*both_ends.moves)).outcome == Outcome::won);
    }
    CHECK(std::min(by_verdict[0], by_verdict[1]) > 20);
}

TEST_CASE("the solver's compact state follows the real world, move for move and tick for tick") {
    engine::Random random(7);
    int moves_played = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        const Level level = random_puzzle(random, "SSSpPl[]w%___T*xX~:+11");
        if (unplayable_reason(level) || !make_stage(level)->is_step_puzzle()) continue;
        World world(make_stage(level));
        Yard yard(world, {.grain = true});
        for (int tries = 0; tries < 40 && world.outcome == Outcome::unfinished; ++tries) {
            const auto move = static_cast<Move>(random.below(5));
            const Yard::Result result = yard.play(move);
            const int moves = world.pieces.moves;
            const int ticks = play_move(world, move);
            CAPTURE(map_text(level.map), picture_of(world), tries);
            REQUIRE((result == Yard::Result::blocked) == (world.pieces.moves == moves));
            if (result == Yard::Result::blocked) continue;
            ++moves_played;
            REQUIRE(std::max(1, yard.ticks()) == ticks);
            REQUIRE(world.outcome == (result == Yard::Result::won      ? Outcome::won
                                      : result == Yard::Result::caught ? Outcome::caught
                                                                       : Outcome::unfinished));
            REQUIRE(yard.mouse_cell() == world.last_centre);
            REQUIRE(yard.grain_taken() == world.grain);
            for (const Place sack : world.pieces.sacks.all()) REQUIRE(yard.has_sack(cell_of_place(sack)));
        }
    }
    CHECK(moves_played > 5000);
}

TEST_CASE("a timed puzzle is won by a longer way or with a clock, and else proved too slow") {
    Level level = puzzle_from("M~~~~G :.....");
    level.seconds = 1;
    CHECK(solve(make_stage(level)).reason->key == "solver.moves-too-slow");
    level.map = map_from("M~~~~G +:....");
    const Verdict verdict = solve(make_stage(level));
    CHECK(verdict.status == Status::winnable);
    CHECK_FALSE(verdict.is_shortest);
}

TEST_CASE("a puzzle's grain is gathered, and one with cats is won in the real world") {
    const SharedStage puzzle = make_stage(puzzle_from("*..MS.G *#####.", {1, 0}));
    CHECK(wins_with_all_grain(puzzle, recording_text(win_with_all_grain(puzzle, Budget::unlimited()).win.value())));
    for (const char* const rows : {"C..p# ##### M..PG", "M.S.p ####. C...."}) {
        const SharedStage stage = make_stage(puzzle_from(rows));
        CHECK(wins(stage, recording_text(solve(stage).recording)));
    }
}

TEST_CASE("a small maze with a cat is searched to the end") {
    CHECK(solve(stage_from("M.......CG")).reason->key == "solver.always-caught");
    CHECK(solve(stage_from("M.......CG", kNoTimeLimit)).status == Status::unwinnable);
    CHECK(solve(stage_from("M.......CG ####.#####")).status == Status::winnable);
}

TEST_CASE("many clocks don't make a maze hard") {
    Level level = level_from("MG", 5);
    level.map = Map(1500, 6, Tile::road);
    level.map[{0, 0}] = Tile::mouse;
    level.map[{1499, 0}] = Tile::granary;
    for (int clock = 0; clock < 32; ++clock) level.map[{10 + (45 * clock), 1 + (clock * 3 % 5)}] = Tile::clock;
    CHECK(solve(make_stage(level), Budget::unlimited().at_most(kChecksForALevel)).status == Status::winnable);
}

TEST_CASE("a made puzzle has the wanted length, its kinds, and no tile that does nothing") {
    using enum PuzzleKind;
    const std::set<PuzzleKind> kinds = GENERATE(std::set{tom}, std::set{sacks}, std::set{plates}, std::set{ice},
                                                std::set{levers, boards}, std::set{boards});
    const PuzzleOrder order{6, 5, kinds, 12, 16};
    Level level = make_puzzle(order, 3, Budget::unlimited()).value();
    CAPTURE(map_text(level.map));
    CHECK(make_puzzle(order, 3, Budget::unlimited()) == level);
    const auto fewest = PlainPuzzle(level).fewest_moves();
    CHECK((fewest >= 12U && fewest <= 16U));
    CHECK(std::cmp_equal(level.par_moves.value(), *fewest));
    CHECK(wins(make_stage(level), level.proof));
    for (Tile& tile : level.map.tiles()) {
        const Tile was = std::exchange(tile, Tile::road);
        CHECK((was == Tile::road || unplayable_reason(level) || PlainPuzzle(level).fewest_moves() != fewest));
        tile = was;
    }
    CHECK_FALSE(make_puzzle({5, 5, kinds, 900, 999}, 3, Budget::unlimited().at_most(50)));
}

}  // namespace granary
